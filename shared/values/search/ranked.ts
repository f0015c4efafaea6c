/** Highest ranks first, the first rank deciding, and ties by id, so that a list does not shuffle as rows arrive. */
export function ranked<Row>(
  rows: Row[],
  idOf: (row: Row) => string,
  ranks: (row: Row) => [number, number],
): Row[] {
  return rows
    .map((row) => ({ row, id: idOf(row), rank: ranks(row) }))
    .sort((a, b) => b.rank[0] - a.rank[0] || b.rank[1] - a.rank[1] || (a.id < b.id ? -1 : 1))
    .map(({ row }) => row);
}
