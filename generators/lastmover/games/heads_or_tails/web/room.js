// Draw the pub: people standing with hands on heads or hips, and people who have sat down.

import { picture, svg } from "../../../site/web/dom.js";

/** @import { Pose } from "./model/round.js" */

const SEAT = { width: 28, height: 40 };
const ARMS = {
  H: "M-3 -4L-10 -10L-4 -17M3 -4L10 -10L4 -17",
  T: "M-3 -4L-10 1L-4 6M3 -4L10 1L4 6",
  waiting: "M-4 -4L-6 7M4 -4L6 7",
  out: "",
};

/**
 * A picture of the room, and a way to pose its people.
 * @param {number} people How many there are. The reader is the first of them.
 */
export function drawRoom(people) {
  const across = Math.max(9, Math.ceil(Math.sqrt(2 * people)));
  const figures = Array.from({ length: people }, drawPerson);
  const seats = figures.map(({ body }, index) => {
    const x = 14 + SEAT.width * (index % across);
    const y = 21 + SEAT.height * Math.floor(index / across);
    return svg("g", { transform: `translate(${x} ${y})` }, body);
  });
  seats[0].prepend(svg("rect", { class: "you", x: -13, y: -20, width: 26, height: 38, rx: 5 }));
  return {
    element: picture(
      "room",
      [SEAT.width * across, SEAT.height * Math.ceil(people / across) + 2],
      "The room. You are in the frame, at the top left.",
      ...seats,
    ),
    /** @param {Pose[]} poses */
    pose(poses) {
      poses.forEach((pose, index) => {
        figures[index].body.setAttribute("class", `person ${pose.toLowerCase()}`);
        figures[index].arms.setAttribute("d", ARMS[pose]);
      });
    },
  };
}

function drawPerson() {
  const arms = svg("path", { class: "arms" });
  const body = svg(
    "g",
    {},
    arms,
    svg("path", { class: "legs", d: "M-2 7V15M2 7V15" }),
    svg("rect", { x: -4.5, y: -6, width: 9, height: 14, rx: 3 }),
    svg("circle", { cy: -12, r: 5 }),
  );
  return { arms, body };
}
