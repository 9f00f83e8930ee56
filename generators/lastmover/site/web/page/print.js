// A button with data-print="ID" prints that part of the page alone.

/** Show the page's print buttons, if it has any, and make them work. */
export function enablePrinting() {
  for (const printer of document.querySelectorAll("button[data-print]")) {
    printer.removeAttribute("hidden");
    printer.addEventListener("click", () => {
      const part = document.getElementById(printer.getAttribute("data-print") ?? "");
      part?.classList.add("printing");
      addEventListener("afterprint", () => part?.classList.remove("printing"), { once: true });
      print();
    });
  }
}
