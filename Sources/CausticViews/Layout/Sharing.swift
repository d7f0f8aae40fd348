import Foundation

/// What one of several views, or one column of them, asks of the length that they share.
private struct Claim: Comparable {
    let index: Int
    let priority: Double
    let minimum: CGFloat
    let maximum: CGFloat

    /// The less flexible comes first. Of two that can grow without end, that is the one that needs more.
    static func < (left: Claim, right: Claim) -> Bool {
        guard left.priority == right.priority else { return left.priority > right.priority }
        guard left.maximum.isFinite || right.maximum.isFinite else { return left.minimum > right.minimum }
        return left.maximum.isFinite && !(left.maximum - left.minimum >= right.maximum - right.minimum)
    }
}

/// Otherwise no answer can change an offer, and each is offered all that there is.
func needsSharing(_ available: CGFloat, among count: Int) -> Bool { available > 0 && available.isFinite && count > 1 }

/// Divides a length as a stack does, and returns what each claimant was offered.
///
/// - Parameter answer: The length that a claimant takes when it is offered one.
@inline(__always)
func shares(of available: CGFloat, among count: Int, priority: (Int) -> Double, answer: (Int, CGFloat) -> CGFloat)
    -> [CGFloat]
{
    var claims = (0..<count).map {
        Claim(index: $0, priority: priority($0), minimum: answer($0, 0), maximum: answer($0, .infinity))
    }
    claims.sort()
    var offers = [CGFloat](repeating: 0, count: count)
    var remaining = available
    var heldBack = claims.reduce(0) { $0 + $1.minimum }
    var start = 0
    while start < count {
        let end = (start..<count).first { claims[$0].priority != claims[start].priority } ?? count
        heldBack = end == count ? 0 : (start..<end).reduce(heldBack) { $0 - claims[$1].minimum }
        for position in start..<end {
            let offer = (remaining - heldBack).nonNegative / CGFloat(end - position)
            offers[claims[position].index] = offer
            remaining -= answer(claims[position].index, offer)
        }
        start = end
    }
    return offers
}
