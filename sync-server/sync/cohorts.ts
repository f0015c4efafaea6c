import type { Cursor } from '../../shared/protocol/protocol';

/** Those who have read a feed equally far, and so are sent the same page of it. */
export interface Cohort<Member> {
  cursor: Cursor;
  members: Set<Member>;
}

const isSame = (a: Cursor, b: Cursor) => a.version === b.version && a.checksum === b.checksum;

/** Who watches each feed. A cursor is kept once for a cohort, so a change moves thousands of sockets in one step. */
export class Cohorts<Member> {
  private readonly byFeed = new Map<string, Cohort<Member>[]>();

  feeds(): string[] {
    return [...this.byFeed.keys()];
  }

  of(feed: string): Cohort<Member>[] {
    return this.byFeed.get(feed) ?? [];
  }

  join(member: Member, cursor: Cursor): void {
    const cohorts = this.of(cursor.feed);
    const found = cohorts.find((cohort) => isSame(cohort.cursor, cursor));
    if (found) found.members.add(member);
    else this.byFeed.set(cursor.feed, [...cohorts, { cursor, members: new Set([member]) }]);
  }

  leave(member: Member, feed: string): void {
    const cohort = this.of(feed).find(({ members }) => members.delete(member));
    if (cohort && !cohort.members.size) this.drop(cohort);
  }

  /** Cohorts that meet become one. */
  advance(moves: Map<Cohort<Member>, Cursor>): void {
    // All move first: one that joined a cohort which had yet to move would be carried past a page.
    for (const [cohort, cursor] of moves) cohort.cursor = cursor;
    for (const cohort of moves.keys()) {
      const cohorts = this.of(cohort.cursor.feed);
      const met = cohorts.find((other) => other !== cohort && isSame(other.cursor, cohort.cursor));
      if (!met || !cohorts.includes(cohort)) continue;
      const [smaller, larger] = met.members.size < cohort.members.size ? [met, cohort] : [cohort, met];
      for (const member of smaller.members) larger.members.add(member);
      this.drop(smaller);
    }
  }

  private drop(cohort: Cohort<Member>): void {
    const { feed } = cohort.cursor;
    const rest = this.of(feed).filter((other) => other !== cohort);
    if (rest.length) this.byFeed.set(feed, rest);
    else this.byFeed.delete(feed);
  }
}
