// Stands in for packages that Colyseus imports for features that Tickcade does not use.
export default undefined;
