/** The least total cost of giving each row a column of its own: the Hungarian method, with its arrays kept. */
export class Assignment {
  /** Row by row; the caller fills it. */
  readonly costs: Int32Array;
  private readonly rowPrices: Float64Array;
  private readonly columnPrices: Float64Array;
  private readonly slack: Float64Array;
  private readonly owners: Int32Array;
  private readonly previous: Int32Array;
  private readonly isVisited: Uint8Array;

  constructor(
    private readonly rows: number,
    readonly stride: number,
  ) {
    this.costs = new Int32Array(rows * stride);
    this.rowPrices = new Float64Array(rows + 1);
    this.columnPrices = new Float64Array(stride + 1);
    this.slack = new Float64Array(stride + 1);
    this.owners = new Int32Array(stride + 1);
    this.previous = new Int32Array(stride + 1);
    this.isVisited = new Uint8Array(stride + 1);
  }

  /** There must be at least as many columns as rows. Both count from 1 here; column 0 holds the row being placed. */
  solve(columns: number): number {
    const { rowPrices, columnPrices, slack, owners, previous, isVisited, costs, stride } = this;
    for (let i = 0; i <= columns; i++) columnPrices[i] = owners[i] = 0;
    for (let row = 1; row <= this.rows; row++) {
      owners[0] = row;
      rowPrices[row] = 0;
      for (let i = 0; i <= columns; i++) {
        slack[i] = Number.POSITIVE_INFINITY;
        isVisited[i] = 0;
      }
      let column = 0;
      while (owners[column] !== 0) {
        isVisited[column] = 1;
        const owner = owners[column];
        let next = 0;
        for (let i = 1; i <= columns; i++) {
          if (isVisited[i]) continue;
          const reduced = costs[(owner - 1) * stride + i - 1] - rowPrices[owner] - columnPrices[i];
          if (reduced < slack[i]) {
            slack[i] = reduced;
            previous[i] = column;
          }
          if (next === 0 || slack[i] < slack[next]) next = i;
        }
        const least = slack[next];
        for (let i = 0; i <= columns; i++) {
          if (isVisited[i]) {
            rowPrices[owners[i]] += least;
            columnPrices[i] -= least;
          } else slack[i] -= least;
        }
        column = next;
      }
      for (; column !== 0; column = previous[column]) owners[column] = owners[previous[column]];
    }
    return 0 - columnPrices[0];
  }
}
