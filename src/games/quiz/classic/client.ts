// What `tickcade join tcp://…` needs of Quiz.
export { ClassicDriver } from './driver.ts';
export { readServerMessage } from './protocol.ts';
