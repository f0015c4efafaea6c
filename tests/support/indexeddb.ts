import 'fake-indexeddb/auto';
import { fastClone } from './fast-clone';

globalThis.structuredClone = fastClone;
