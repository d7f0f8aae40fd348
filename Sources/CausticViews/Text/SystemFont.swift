import CausticText
import Foundation

/// Makes Inter take the room that San Francisco takes on iOS.
enum SystemFont {
    /// San Francisco's, in ems.
    static let lineHeight = (ascent: 0.952 as CGFloat, descent: 0.241 as CGFloat)
    /// It gives Inter's capitals the height of San Francisco's.
    static let glyphScale: CGFloat = 0.97
    /// From here on the letters have the narrower display design.
    static let leastDisplaySize: CGFloat = 20

    /// San Francisco's tracking at some sizes, in thousandths of an em, from Apple's Human Interface Guidelines.
    private static let appleTracking: [(size: CGFloat, tracking: CGFloat)] = [
        (6, 41), (9, 19), (12, 0), (15, -16), (17, -26), (20, -23), (22, -12), (24, 3), (28, 14), (30, 14), (36, 10),
        (53, 6), (80, 0),
    ]

    /// Points to add after each character.
    static func tracking(atSize size: CGFloat, weight: Int, isDisplay: Bool) -> CGFloat {
        let next = appleTracking.firstIndex { $0.size >= size } ?? appleTracking.count - 1
        let low = appleTracking[max(next - 1, 0)]
        let high = appleTracking[next]
        let apple =
            low.tracking + (high.tracking - low.tracking) * ((size - low.size) / (high.size - low.size)).saturated
        // Measured beside iOS. San Francisco narrows steadily from 17 to 28 points, where Inter has just two designs.
        let narrowing = 60 * ((size - 17) / 11).saturated
        // It also widens more with weight.
        let widening = CGFloat(weight - 400) / 300 * (isDisplay ? 11 : 19)
        return (apple + 14 - narrowing + widening + (isDisplay ? 47 : 0)) / 1000 * size
    }
}
