import { DELETED_NAME } from '../../../shared/domain/people/profile';
import type { Queryable } from '../../platform/database/transaction';

/** This is the last moment at which the name is known. No feed holds a report, so SQL may change one. */
export const unnameReports = (db: Queryable, userId: string) =>
  db.query(
    String.raw`update report set
         excerpt = regexp_replace(replace(excerpt, p.email, $2), p.pattern, $2, 'g'),
         details = regexp_replace(replace(details, p.email, $2), p.pattern, $2, 'g')
       from (
         select email, name, '(?<![A-Za-z])' || regexp_replace(name, '([!-/:-@[-^{-~])', '\\\1', 'g') || '(?![A-Za-z])' as pattern
         from (select email, trim(first_name || ' ' || last_name) as name from profile where id = $1) named
       ) p
       where $1 in (subject_id, reporter_id) and p.name <> ''`,
    [userId, DELETED_NAME],
  );
