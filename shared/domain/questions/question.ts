import type { Instant } from '../../values/time/time';
import type { PersonTag } from '../people/profile';

/** As public as its task. One that the creator wrote is a note to everyone, and has no answer. */
export interface Question {
  id: string;
  taskId: string;
  askerId: string;
  content: string;
  answer: string;
  answeredAt: Instant | null;
  removed: boolean;
  createdAt: Instant;
}

export interface QuestionView extends Question {
  asker: PersonTag;
}
