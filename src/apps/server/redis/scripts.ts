// What Tickcade keeps in Redis, and the Lua that changes it. Redis runs a script as one step, so no
// other server can come between a check and its write. Times are Redis's own.

/** A server that has not been heard from for this long can lose its rooms. */
export const LEASE_MS = 5000;
/** Counted from a key's last write, unless `fenced` is given a longer time. */
const KEEP_MS = 24 * 60 * 60_000;

/**
 * `servers` is a sorted set, by when each one's leases end. `rooms` has the codes with a journal.
 * A lease is a hash of `owner`, `fence` and `writes`. It outlasts its room, to keep old owners out.
 * Every script gets the asking server, and then a room's code.
 */
const PRELUDE = `
local me, code = ARGV[1], ARGV[2] or ''
local servers, rooms = 'tickcade:servers', 'tickcade:rooms'
local lease, journal = 'tickcade:lease:' .. code, 'tickcade:journal:' .. code
local function now()
  local time = redis.call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end
local function isAlive(server)
  return server and tonumber(redis.call('ZSCORE', servers, server) or 0) > now()
end
-- It never shortens a key's life, since one room may need the list of rooms for weeks.
local function keep(...)
  local ms = math.max(${KEEP_MS}, tonumber(ARGV[8]) or 0)
  for _, key in ipairs({...}) do
    if redis.call('PTTL', key) < ms then redis.call('PEXPIRE', key, string.format('%d', ms)) end
  end
end
-- The clock keeps the number rising even if Redis has lost the last one.
local function takeLease()
  local fence = math.max(now(), (redis.call('HGET', lease, 'fence') or 0) + 1)
  redis.call('HSET', lease, 'owner', me, 'fence', fence, 'writes', 0)
  keep(lease)
  return fence
end
`;

export const SCRIPTS = {
  /** Gives 1 if this server's leases had ended, and the servers that are alive. */
  heartbeat: `${PRELUDE}
    redis.call('ZREMRANGEBYSCORE', servers, 0, now())
    local added = redis.call('ZADD', servers, now() + ${LEASE_MS}, me)
    keep(servers, rooms)
    return { added, redis.call('ZRANGE', servers, 0, -1) }`,

  leave: `${PRELUDE} redis.call('ZREM', servers, me)`,

  create: `${PRELUDE}
    if redis.call('EXISTS', lease) == 0 then return takeLease() end`,

  /** Gives nothing for no room, and '' for one whose owner is gone. */
  owner: `${PRELUDE}
    if redis.call('EXISTS', journal) == 0 then return end
    local owner = redis.call('HGET', lease, 'owner')
    return isAlive(owner) and owner or ''`,

  /**
   * Only rooms that were given up. A silent owner may be cut off from Redis and still playing, so
   * its room is taken only when someone asks another server for it.
   */
  unowned: `${PRELUDE}
    local found = {}
    for _, room in ipairs(redis.call('SMEMBERS', rooms)) do
      if redis.call('HEXISTS', 'tickcade:lease:' .. room, 'owner') == 0 then
        table.insert(found, room)
      end
    end
    return found`,

  /** Unless `mayEvict`, it takes only a room that was given up. A claim may be sent twice. */
  claim: `${PRELUDE}
    local mayEvict, owner = ARGV[3] == 'true', redis.call('HGET', lease, 'owner')
    if redis.call('EXISTS', journal) == 0 then
      redis.call('SREM', rooms, code)
      return
    end
    if owner and owner ~= me and (isAlive(owner) or not mayEvict) then return end
    return { takeLease(), redis.call('XRANGE', journal, '-', '+') }`,

  /** All that a lease's holder does. `writes` shows whether Redis still has all that it was sent. */
  fenced: `${PRELUDE}
    local fence, writes, isSure = tonumber(ARGV[3]), tonumber(ARGV[4]), ARGV[5] == 'true'
    local operation, entry = ARGV[6], ARGV[7]
    local stored = redis.call('HMGET', lease, 'fence', 'writes')
    local storedFence = tonumber(stored[1]) or 0
    if storedFence > fence or (storedFence < fence and not isSure) then return 'lost' end
    local hasJournal = redis.call('EXISTS', journal) == 1
    if operation == 'check' or operation == 'append' then
      if storedFence < fence or tonumber(stored[2]) ~= writes or not hasJournal then
        return 'behind'
      end
    end
    if operation == 'append' or operation == 'replace' then
      -- A full Redis refuses only a script's first write, so that one must not be the deletion.
      redis.call('XADD', journal, '*', 'entry', entry)
      if operation == 'replace' then
        redis.call('XTRIM', journal, 'MAXLEN', 1)
        redis.call('SADD', rooms, code)
      end
      redis.call('HSET', lease, 'owner', me, 'fence', fence, 'writes', writes + 1)
    elseif operation ~= 'check' then
      redis.call('HDEL', lease, 'owner')
      redis.call('HSET', lease, 'fence', fence + 1)
      if operation == 'setAside' and hasJournal then redis.call('RENAME', journal, entry) end
      if operation ~= 'release' then
        redis.call('DEL', journal)
        redis.call('SREM', rooms, code)
      end
    end
    keep(lease, journal, rooms)
    return 'done'`,
};
