/** A board in a room has all its seats from the start, so that anyone can join late. */
export const SHARED_SEATS = 8;
export const MIN_SIDE = 2;
export const MAX_SIDE = 200;
/** Room for the largest position, spaced out and in UTF-16. */
export const MAX_FILE_BYTES = 1_000_000;
/** So that no step holds up a server. */
export const MAX_ROOM_SIDE = 100;
export const MOST_RACERS = 40;
/** In a room, where every racer's board is compared with their last view after each move. */
export const MAX_RACE_SIDE = 50;
export const PENALTY_SECONDS = 10;
