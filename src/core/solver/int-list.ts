/** A list of integers that takes four bytes for each, and none of the garbage collector's time. */
export class IntList {
  /** Only the first `length` count. It is replaced as the list grows. */
  items = new Int32Array(16);
  length = 0;

  push(item: number): void {
    if (this.length === this.items.length) {
      const longer = new Int32Array(this.length + (this.length >> 1));
      longer.set(this.items);
      this.items = longer;
    }
    this.items[this.length++] = item;
  }

  pop(): number {
    return this.items[--this.length];
  }
}
