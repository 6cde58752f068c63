/** The engines' generator, sfc32, with no seeding, no checks, and a multiply in place of fair bounds. */
export class Dice {
  private a = 1;
  private b = 2;
  private c = 3;
  private counter = 4;

  /** A whole number below a small bound. */
  below(bound: number): number {
    const result = (((this.a + this.b) | 0) + this.counter) | 0;
    this.counter = (this.counter + 1) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (((this.c << 21) | (this.c >>> 11)) + result) | 0;
    return ((result >>> 8) * bound) >>> 24;
  }
}
