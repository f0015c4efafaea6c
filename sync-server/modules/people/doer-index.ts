/** A query uses the indexes for matching only if it repeats these. */
export const IS_DOER = `"user_type" <> 'creator' and "status" = 'active'`;

export const WANTED_CATEGORIES = `coalesce(nullif("alert_categories", '[]'), '["any"]')`;
