-- For wrk: asks for the card with a new title each time.
local threads = 0

function setup(thread)
    threads = threads + 1
    thread:set("number", threads * 1000000 + os.time() % 1000 * 10000000)
end

function request()
    number = number + 1
    return wrk.format("GET", wrk.path .. "&number=" .. number)
end

function done(summary, latency)
    local refused = summary.errors.status
    local lost = summary.errors.connect + summary.errors.read + summary.errors.write + summary.errors.timeout
    local seconds = summary.duration / 1e6
    io.stderr:write(string.format('{"rate": %f, "median": %f, "tail": %f, "refused": %f, "lost": %d}',
        (summary.requests - refused) / seconds, latency:percentile(50) / 1e6, latency:percentile(99) / 1e6,
        refused / seconds, lost))
end
