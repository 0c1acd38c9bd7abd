export { runJob as default } from './jobs/run-job.ts';
