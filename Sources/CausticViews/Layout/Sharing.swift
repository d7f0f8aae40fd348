import Foundation

/// What one of several views, or one column of them, asks of the length that they share.
struct Claim {
    let priority: Double
    let minimum: CGFloat
    let maximum: CGFloat

    /// Of two that can grow without end, the one that needs more is the less flexible.
    fileprivate var rank: (Double, CGFloat, CGFloat) {
        maximum.isFinite ? (-priority, maximum - minimum, 0) : (-priority, .infinity, -minimum)
    }
}

/// Divides a length as a stack does, and returns what each claimant was offered.
///
/// - Parameter answer: The length that a claimant takes when it is offered one.
func offers(
    sharing available: CGFloat?, among count: Int, priority: (Int) -> Double, answer: (Int, CGFloat) -> CGFloat
) -> [CGFloat?] {
    // In these cases no answer can change an offer, so nobody is asked.
    guard let available, available > 0, available.isFinite, count > 1 else {
        return Array(repeating: available?.nonNegative, count: count)
    }
    let claims = (0..<count).map {
        Claim(priority: priority($0), minimum: answer($0, 0), maximum: answer($0, .infinity))
    }
    let ranks = claims.map(\.rank)
    var waiting = claims.indices.sorted { ranks[$0] < ranks[$1] }[...]
    var offers = [CGFloat?](repeating: nil, count: count)
    var remaining = available
    var heldBack = claims.reduce(0) { $0 + $1.minimum }

    while let first = waiting.first {
        let peers = waiting.prefix { claims[$0].priority == claims[first].priority }
        waiting.removeFirst(peers.count)
        heldBack = waiting.isEmpty ? 0 : peers.reduce(heldBack) { $0 - claims[$1].minimum }
        for (served, index) in peers.enumerated() {
            let offer = (remaining - heldBack).nonNegative / CGFloat(peers.count - served)
            offers[index] = offer
            remaining -= answer(index, offer)
        }
    }
    return offers
}
