/**
 * A source of random numbers that gives these in turn, and fails if it is asked for more.
 * @param {number[]} numbers Each from 0 up to 1.
 */
export function scripted(...numbers) {
  return () => {
    if (!numbers.length) throw new Error("The model drew more numbers than it should.");
    return numbers.shift();
  };
}
