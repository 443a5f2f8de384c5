// Stands in for what a bundle never runs: another screen's painters, and the packages that Colyseus
// imports for features that Tickcade does not use.
export default undefined;
