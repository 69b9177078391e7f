/** Reads git's two kinds of variable-length number from a buffer. Arithmetic, because they can pass 32 bits. */
export class Cursor {
  constructor(
    readonly bytes: Buffer,
    public at = 0,
  ) {}

  byte(): number {
    const byte = this.bytes[this.at++];
    if (byte === undefined) throw new RangeError("the data ends too soon");
    return byte;
  }

  take(length: number): Buffer {
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  /** Seven bits a byte, lowest first. */
  size(): number {
    let value = 0;
    for (let scale = 1; ; scale *= 0x80) {
      const byte = this.byte();
      value += (byte & 0x7f) * scale;
      if (byte < 0x80) return value;
    }
  }

  /** Seven bits a byte, highest first, where each further byte also adds one. */
  offset(): number {
    let value = -1;
    for (;;) {
      const byte = this.byte();
      value = (value + 1) * 0x80 + (byte & 0x7f);
      if (byte < 0x80) return value;
    }
  }
}
