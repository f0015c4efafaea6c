/** The conversation with a person, about a task or none. `resend` names a refused message to edit there. */
export function threadPath(personId: string, taskId?: string | null, resend?: number): string {
  const params = new URLSearchParams({ user: personId });
  if (taskId) params.set('task', taskId);
  if (resend) params.set('resend', String(resend));
  return `/messages?${params}`;
}
