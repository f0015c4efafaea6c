import process from 'node:process';

// Loaded into a measured process, so that the benchmark can ask what it has used.
process.on('message', (question) => {
  if (question === 'memory') globalThis.gc();
  const { user, system } = process.cpuUsage();
  process.send({ rss: process.memoryUsage.rss(), cpuMs: (user + system) / 1000 });
});
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
