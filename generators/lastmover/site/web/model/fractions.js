// Exact fractions of big integers.

export class Ratio {
  /**
   * A fraction in its lowest terms.
   * @param {bigint} top Its numerator.
   * @param {bigint} bottom Its denominator, which is not zero.
   */
  constructor(top, bottom = 1n) {
    let [a, b] = [top < 0n ? -top : top, bottom < 0n ? -bottom : bottom];
    while (b) [a, b] = [b, a % b];
    const divisor = bottom < 0n ? -a : a;
    this.top = top / divisor;
    this.bottom = bottom / divisor;
  }

  /**
   * A chance written like 3/5, 0.6 or 60%; undefined if it is anything else.
   * @param {string} text What the reader typed.
   */
  static chance(text) {
    const match = /^(?:(\d{1,9})\/(\d{1,9})|(?=\.?\d)(\d{0,3})(?:\.(\d{0,9}))?(%?))$/.exec(
      text.replace(/\s/g, ""),
    );
    if (!match) return undefined;
    const [, over, under, whole, decimals = "", sign] = match;
    const top = BigInt(over ?? whole + decimals);
    const bottom = BigInt(under ?? 10 ** (decimals.length + 2 * sign.length));
    return bottom && top <= bottom ? new Ratio(top, bottom) : undefined;
  }

  /** @param {Ratio} other What to add. */
  plus(other) {
    return new Ratio(this.top * other.bottom + other.top * this.bottom, this.bottom * other.bottom);
  }

  /** @param {Ratio} other What to take away. */
  minus(other) {
    return this.plus(new Ratio(-other.top, other.bottom));
  }

  /** @param {Ratio} other What to divide by. */
  over(other) {
    return new Ratio(this.top * other.bottom, this.bottom * other.top);
  }

  /** For a chance, whose terms may each be too large for a double. */
  toNumber() {
    return Number((this.top * 10n ** 15n) / this.bottom) / 1e15;
  }

  toString() {
    return this.bottom === 1n ? `${this.top}` : `${this.top}/${this.bottom}`;
  }
}
