/** Work that follows from a mutation. The server queues each as a job in the mutation's transaction. */
export type DomainEvent =
  | { type: 'person-changed'; personId: string }
  | { type: 'conversation-grew'; conversationId: string; archivePosition: number };
