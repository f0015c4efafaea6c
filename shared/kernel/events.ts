/** Each subject adds the facts that it reports. The server commits them with their cause, for any subscriber. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Events {}

export type EventType = keyof Events;

export type DomainEvent<Type extends EventType = EventType> = {
  [One in Type]: { type: One } & Events[One];
}[Type];
