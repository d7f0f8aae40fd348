import CausticDrawing
import CausticEffects
import CausticImage
import Foundation

package typealias ResolvedStyle = _ResolvedStyle

/// A style with nothing left to look up, which fills any frame. It is not for use outside the library.
public struct _ResolvedStyle: Equatable {
    enum Source: Equatable {
        case color(RGBA)
        case material(tint: RGBA)
        indirect case gradient(GradientGeometry, stops: [GradientPaint.Stop])
        indirect case mesh(MeshPaint)
        /// Tiles of a size, from the frame's corner.
        indirect case picture(PictureContent, tile: CGSize, PicturePaint.Filter)
        indirect case shader(ConfiguredEffect)
        /// As it would fill this rectangle of the frame.
        indirect case confined(Source, to: CGRect)
        /// The same whatever it fills.
        indirect case fixed(Paint.Source)
    }

    var source: Source
    var opacity = 1.0
    var shadows: [PaintShadow] = []
    var blendMode: BlendMode?

    init(_ source: Source) { self.source = source }

    func paint(in frame: CGRect) -> Paint {
        var paint = Paint(source.placed(in: frame), opacity: opacity.saturated)
        paint.shadows = shadows
        paint.blendMode = blendMode
        return paint
    }
}

extension ResolvedStyle.Source {
    func placed(in frame: CGRect) -> Paint.Source {
        switch self {
        case .color(let color): .color(color)
        case .material(let tint): .backdrop(blurRadius: 20, tint: tint)
        case .gradient(let geometry, let stops): .gradient(GradientPaint(geometry.placed(in: frame), stops: stops))
        case .mesh(let mesh): .mesh(mesh, frame: frame)
        case .picture(let content, let tile, let filter):
            .picture(
                PicturePaint(content, frame: CGRect(origin: frame.origin, size: tile), filter: filter, isTiled: true))
        case .shader(let effect): .shader(LayerShader(effect), frame: frame)
        case .confined(let source, let rect):
            source.placed(in: CGRect(origin: frame.origin + rect.origin, size: rect.size))
        case .fixed(let source): source
        }
    }

    fileprivate var stops: ColorStops {
        get {
            switch self {
            case .color(let color), .material(let color): ColorStops(colors: [color])
            case .gradient(_, let stops): ColorStops(stops)
            case .mesh(let mesh): mesh.stops
            case .confined(let source, _): source.stops
            case .picture, .shader, .fixed: .zero
            }
        }
        set {
            switch self {
            case .color(let color): self = .color(newValue.stops.first?.color ?? color)
            case .material(let color): self = .material(tint: newValue.stops.first?.color ?? color)
            case .gradient(let geometry, _): self = .gradient(geometry, stops: newValue.stops)
            case .mesh(var mesh):
                mesh.stops = newValue
                self = .mesh(mesh)
            case .confined(var source, let rect):
                source.stops = newValue
                self = .confined(source, to: rect)
            case .picture, .shader, .fixed: break
            }
        }
    }

    fileprivate var numbers: NumberVector {
        get {
            switch self {
            case .gradient(let geometry, _): NumberVector(geometry.numbers)
            case .mesh(let mesh): mesh.numbers
            case .shader(let effect): effect.animatableData
            case .confined(let source, _): source.numbers
            case .color, .material, .picture, .fixed: .zero
            }
        }
        set {
            switch self {
            case .gradient(let geometry, let stops):
                self = .gradient(GradientGeometry(kind: geometry.kind, numbers: newValue.numbers), stops: stops)
            case .mesh(var mesh):
                mesh.numbers = newValue
                self = .mesh(mesh)
            case .shader(var effect):
                effect.animatableData = newValue
                self = .shader(effect)
            case .confined(var source, let rect):
                source.numbers = newValue
                self = .confined(source, to: rect)
            case .color, .material, .picture, .fixed: break
            }
        }
    }

    fileprivate func isSameKind(as other: Self) -> Bool {
        switch (self, other) {
        case (.color, .color), (.material, .material), (.picture, .picture): true
        case (.gradient(let own, _), .gradient(let others, _)): own.kind == others.kind
        case (.mesh(let own), .mesh(let others)): own.columns == others.columns && own.rows == others.rows
        case (.shader(let own), .shader(let others)): own.canMove(from: others)
        case (.confined(let own, _), .confined(let others, _)): own.isSameKind(as: others)
        default: false
        }
    }
}

extension ResolvedStyle: Interpolable {
    typealias Parts = AnimatablePair<ColorStops, NumberVector>

    var animatableData: AnimatablePair<AnimatablePair<Parts, Parts>, Double> {
        get { AnimatablePair(AnimatablePair(Parts(source.stops, source.numbers), shadows.animatableData), opacity) }
        set {
            source.stops = newValue.first.first.first
            source.numbers = newValue.first.first.second
            shadows.animatableData = newValue.first.second
            opacity = newValue.second
        }
    }

    func canMove(from other: ResolvedStyle) -> Bool {
        source.isSameKind(as: other.source) && shadows.map(\.isInner) == other.shadows.map(\.isInner)
    }
}

extension ConfiguredEffect: Interpolable {
    var animatableData: NumberVector {
        get { NumberVector(realNumbers) }
        set { realNumbers = newValue.numbers }
    }

    func canMove(from other: ConfiguredEffect) -> Bool { realNumbers.count == other.realNumbers.count }
}

/// Where a gradient lies in any frame.
struct GradientGeometry: Equatable {
    enum Kind {
        case linear, radial, elliptical, angular
    }

    let kind: Kind
    /// A unit point, and then another, two radii or two angles.
    let numbers: [Double]

    fileprivate func placed(in frame: CGRect) -> GradientPaint.Geometry {
        let point = UnitPoint(x: numbers[0], y: numbers[1]).in(frame)
        let first = numbers[2]
        let second = numbers[3]
        return switch kind {
        case .linear: .linear(start: point, end: UnitPoint(x: first, y: second).in(frame))
        case .radial:
            .radial(center: point, startRadius: first, endRadius: second, stretch: CGSize(width: 1, height: 1))
        case .elliptical: .radial(center: point, startRadius: first, endRadius: second, stretch: frame.size)
        case .angular: .angular(center: point, start: .radians(first), end: .radians(second))
        }
    }
}

/// A gradient's stops as a vector. The last stop stands in for those that the other vector has more.
struct ColorStops: VectorArithmetic, DivisibleVector {
    private typealias Stop = AnimatablePair<Double, ColorVector>

    static let zero = ColorStops([])

    private var parts: [Stop]

    var stops: [GradientPaint.Stop] { parts.map { GradientPaint.Stop(location: $0.first, color: $0.second.color) } }
    var colors: [RGBA] { parts.map(\.second.color) }
    var magnitudeSquared: Double { parts.reduce(0) { $0 + $1.magnitudeSquared } }

    init(_ stops: [GradientPaint.Stop]) { parts = stops.map { Stop($0.location, ColorVector($0.color)) } }
    init(colors: [RGBA]) { parts = colors.map { Stop(0, ColorVector($0)) } }

    static func + (left: Self, right: Self) -> Self { left.combined(with: right, +) }
    static func - (left: Self, right: Self) -> Self { left.combined(with: right, -) }
    static func == (left: Self, right: Self) -> Bool { (left - right).magnitudeSquared == 0 }

    mutating func scale(by factor: Double) { parts = parts.map { $0.scaled(by: factor) } }

    func arePartsCovered(by change: any VectorArithmetic) -> Bool {
        (change as? Self).map { change in parts.indices.allSatisfy { self[$0].isCovered(by: change[$0]) } } ?? true
    }

    private subscript(index: Int) -> Stop { index < parts.count ? parts[index] : parts.last ?? .zero }

    private func combined(with other: Self, _ combine: (Stop, Stop) -> Stop) -> Self {
        var result = self
        result.parts = (0..<max(parts.count, other.parts.count)).map { combine(self[$0], other[$0]) }
        return result
    }
}
