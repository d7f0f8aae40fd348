import CausticSupport
import Foundation

/// Hangs up on clients that are too slow. libmicrohttpd notices only one that is silent, not one that trickles.
final class ClientClock: Sendable {
    private let timeout: Double
    private let deadlines = Locked<[Int32: Deadline]>([:])

    /// Longer than the minute for which proxies keep an idle connection.
    var idleSeconds: Double { 3 * timeout }

    init(timeout: Double) throws {
        self.timeout = timeout
        try onNewThread { [deadlines] in
            while true {
                Thread.sleep(forTimeInterval: min(1, timeout / 4))
                deadlines.withLock {
                    for (socket, deadline) in $0 where deadline.secondsLeft == 0 { shutdown(socket, Int32(SHUT_RDWR)) }
                }
            }
        }
    }

    func allow(_ socket: Int32, toMove bytes: Int = 0) {
        deadlines.withLock {
            $0[socket] = Deadline(seconds: timeout + Double(bytes) / Double(ServiceLimits.slowestRate))
        }
    }

    /// A quick start buys no more than the timeout, so that a client cannot stall on what it has sent.
    func credit(_ socket: Int32, forMoving bytes: Int) {
        deadlines.withLock { deadlines in
            let left = (deadlines[socket]?.secondsLeft ?? timeout) + Double(bytes) / Double(ServiceLimits.slowestRate)
            deadlines[socket] = Deadline(seconds: min(left, timeout))
        }
    }

    func allowIdling(_ socket: Int32) { deadlines.withLock { $0[socket] = Deadline(seconds: idleSeconds) } }

    /// While the server is the one that takes time, and before the socket is closed.
    func forget(_ socket: Int32) { deadlines.withLock { $0[socket] = nil } }
}
