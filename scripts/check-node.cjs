// Stops with one line on a Node that the bundler does not run on. `npm start` loads this before
// anything else, so it keeps to syntax that a very old Node can read.
const [major, minor] = process.versions.node.split('.').map(Number);
const isSupported = (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22;

if (!isSupported) {
  console.error(
    `Tickcade needs Node 22.12 or later, or Node 20 from 20.19. This is Node ${process.versions.node}.`,
  );
  process.exit(1);
}
