export { jobInput, otherParty } from '../../parts/job-parties';
