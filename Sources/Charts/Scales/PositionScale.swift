import CausticSupport
import CausticViews
import Foundation

/// Maps an axis's coordinates to points from the plot's top leading corner.
struct PositionScale {
    /// Marks far outside the domain are brought this near, in lengths of the plot.
    private static let reach = -1000.0...1000.0

    let coordinates: AxisCoordinates
    let domain: Band
    let type: ScaleType
    private let transformed: Band
    private let range: any PositionScaleRange
    private let isReversed: Bool

    /// Numbers and dates run up the y axis, and categories down it.
    private var runsUpwards: Bool { coordinates.axis == .vertical && !coordinates.isCategorical }

    init(_ coordinates: AxisCoordinates, domain: Band, isReversed: Bool, settings: AxisSettings) {
        self.coordinates = coordinates
        self.domain = domain
        self.isReversed = isReversed
        type = coordinates.kind == .number ? settings.type : .linear
        transformed = Band(type.transform(domain.lower), type.transform(domain.upper))
        range = settings.range ?? .plotDimension
    }

    /// NaN for a coordinate that has no place.
    func position(of coordinate: Double, in length: CGFloat) -> CGFloat {
        let share = (type.transform(coordinate) - transformed.lower) / transformed.length
        guard !share.isNaN else { return .nan }
        let (start, end) = range._ends(in: length)
        let distance = start + (end - start) * (isReversed ? 1 - share : share).clamped(to: Self.reach)
        return runsUpwards ? length - distance : distance
    }

    func coordinate(at position: CGFloat, in length: CGFloat) -> Double {
        let (start, end) = range._ends(in: length)
        let share = Double(((runsUpwards ? length - position : position) - start) / (end - start))
        return type.invert(transformed.lower + (isReversed ? 1 - share : share) * transformed.length)
    }

    /// Whether each category has room for a label and a bar, one above the other.
    func hasRoomForLabels(in length: CGFloat) -> Bool { positions(of: Band(0, 1), in: length).length >= 28 }

    /// In points.
    func positions(of band: Band, in length: CGFloat) -> Band {
        Band(position(of: band.lower, in: length), position(of: band.upper, in: length))
    }
}

/// A pair of things, of which one is for each axis.
struct PerAxis<Value> {
    var x: Value
    var y: Value

    subscript(axis: Axis) -> Value {
        get { axis == .horizontal ? x : y }
        set { if axis == .horizontal { x = newValue } else { y = newValue } }
    }
}

extension PerAxis {
    init(_ make: (Axis) throws -> Value) rethrows { self.init(x: try make(.horizontal), y: try make(.vertical)) }
}

extension Axis {
    var crossing: Axis { self == .horizontal ? .vertical : .horizontal }
}

extension CGSize {
    func length(along axis: Axis) -> CGFloat { axis == .horizontal ? width : height }
}
