/**
 * The layout in Redis. Each use of a conversation is one script, so instances need no locks.
 *
 *   log:<conversation>    list of "<id> <entry as JSON>"
 *   held:<conversation>   list of "<id> <bytes>", for the bodies that are kept
 *   body:<id>             hash of `conversation` and `text`
 *   used                  sorted set of conversations, the least recently used first
 *   used:<owner>          the same, of one owner
 *   owners                sorted set of owners, by the bytes that they hold
 *   sizes                 hash of bytes by conversation, of owners by `@<conversation>`, and `#total` and `#uses`
 *   value:<key>           string
 *
 * Redis's own expiry is the only clock. Every script takes the prefix and the idle time as its first arguments.
 */
export const KEY_PREFIX = "tutu-mcp-proxy";

const COMMON = `
local prefix, idle = ARGV[1], ARGV[2]
local used, sizes, owners = prefix .. 'used', prefix .. 'sizes', prefix .. 'owners'
local function ownerOf(conversation) return redis.call('HGET', sizes, '@' .. conversation) end
local function logKey(conversation) return prefix .. 'log:' .. conversation end
local function heldKey(conversation) return prefix .. 'held:' .. conversation end
local function bodyKey(item) return prefix .. 'body:' .. string.match(item, '^%S*') end

local function touch(conversation)
  if redis.call('PEXPIRE', logKey(conversation), idle) == 0 then return false end
  redis.call('PEXPIRE', heldKey(conversation), idle)
  for _, item in ipairs(redis.call('LRANGE', heldKey(conversation), 0, -1)) do
    redis.call('PEXPIRE', bodyKey(item), idle)
  end
  local use, owner = redis.call('HINCRBY', sizes, '#uses', 1), ownerOf(conversation)
  for _, order in ipairs({used, owner and used .. ':' .. owner or nil}) do
    redis.call('ZADD', order, use, conversation)
    redis.call('PEXPIRE', order, idle)
  end
  redis.call('PEXPIRE', sizes, idle)
  redis.call('PEXPIRE', owners, idle)
  return true
end

-- A server that evicts keys may have taken one of the pair, and neither is right without the other.
if redis.call('EXISTS', used, sizes) == 1 then redis.call('DEL', used, sizes, owners) end
`;

/** Arguments: conversation. */
export const READ = `${COMMON}
touch(ARGV[3])
return redis.call('LRANGE', logKey(ARGV[3]), 0, -1)
`;

/** Arguments: id. */
export const READ_BODY = `${COMMON}
local body = redis.call('HMGET', bodyKey(ARGV[3]), 'conversation', 'text')
return body[1] and touch(body[1]) and body[2]
`;

/** Arguments: conversation, limits of total bytes, body bytes and entries, owner, line, and perhaps bytes and body. */
export const APPEND = `${COMMON}
local conversation, line, bytes, text = ARGV[3], ARGV[8], ARGV[9], ARGV[10]
local mostTotal, mostBodyBytes, mostEntries = tonumber(ARGV[4]), tonumber(ARGV[5]), tonumber(ARGV[6])
local log, held = logKey(conversation), heldKey(conversation)
local KEY_OVERHEAD, MOST_SWEPT = 400, 200

local function bytesOf(item) return tonumber(string.match(item, '%d+$')) end
local function grow(name, by)
  local owner = ownerOf(name)
  if owner and tonumber(redis.call('ZINCRBY', owners, by, owner)) <= 0 then redis.call('ZREM', owners, owner) end
  redis.call('HINCRBY', sizes, name, by)
  return redis.call('HINCRBY', sizes, '#total', by)
end
local function forget(name)
  for _, item in ipairs(redis.call('LRANGE', heldKey(name), 0, -1)) do redis.call('UNLINK', bodyKey(item)) end
  redis.call('UNLINK', logKey(name), heldKey(name))
  local total = grow(name, 0 - (redis.call('HGET', sizes, name) or 0))
  redis.call('ZREM', used .. ':' .. (ownerOf(name) or ''), name)
  redis.call('HDEL', sizes, name, '@' .. name)
  redis.call('ZREM', used, name)
  return total
end

-- The first write is the one that a full server refuses.
if redis.call('RPUSH', log, line) == 1 and redis.call('HEXISTS', sizes, conversation) == 1 then
  forget(conversation)
  redis.call('RPUSH', log, line)
end
redis.call('HSETNX', sizes, '@' .. conversation, ARGV[7])
local growth = #line + KEY_OVERHEAD
if text then
  redis.call('HSET', bodyKey(line), 'conversation', conversation, 'text', text)
  redis.call('RPUSH', held, string.match(line, '^%S*') .. ' ' .. bytes)
  growth = growth + bytes
end

local bodyBytes = 0
for _, item in ipairs(redis.call('LRANGE', held, 0, -1)) do bodyBytes = bodyBytes + bytesOf(item) end
local function dropOldestBody()
  local item = redis.call('LPOP', held)
  redis.call('UNLINK', bodyKey(item))
  bodyBytes, growth = bodyBytes - bytesOf(item), growth - bytesOf(item)
end
while bodyBytes > mostBodyBytes do dropOldestBody() end
while redis.call('LLEN', log) > mostEntries do
  local oldest, oldestHeld = redis.call('LPOP', log), redis.call('LINDEX', held, 0)
  growth = growth - #oldest - KEY_OVERHEAD
  if oldestHeld and bodyKey(oldestHeld) == bodyKey(oldest) then dropOldestBody() end
end

local total = grow(conversation, growth)
touch(conversation)
local function oldestOf(order) return redis.call('ZRANGE', order, 0, 0)[1] end
local swept = 0
while total > mostTotal or swept < MOST_SWEPT do
  local oldest = oldestOf(used)
  if not oldest then break end
  if redis.call('EXISTS', logKey(oldest)) == 1 then
    if total <= mostTotal then break end
    local largest = redis.call('ZRANGE', owners, -1, -1)[1]
    local own = largest and redis.call('ZPOPMIN', used .. ':' .. largest)[1]
    if largest and not own then redis.call('ZREM', owners, largest) end
    oldest = own or oldest
  end
  total, swept = forget(oldest), swept + 1
end
`;
