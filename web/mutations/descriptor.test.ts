import { afterEach, expect, test } from 'vitest';
import { ENGLISH } from '../../shared/values/words/message';
import { DESCRIPTORS } from '../registry/descriptors';
import { speak } from '../words/t';
import { ABOUT } from './about';
import { workTitle } from './descriptor';

afterEach(() => speak(ENGLISH, {}));

test('stored work is named in the reader’s language, and a user’s title stays as written', () => {
  speak('es', { 'Profile change': 'Cambio de perfil', 'New task': 'Nueva tarea', Photos: 'Fotos' });
  expect(workTitle(DESCRIPTORS['profile.edit'], ABOUT.photos.id)).toBe('Cambio de perfil: Fotos');
  expect(workTitle(DESCRIPTORS['task.post'], 'Photos')).toBe('Nueva tarea: Photos');
});
