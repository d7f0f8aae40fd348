import CausticSupport
import CausticViews

extension NativeLibrary {
    static func random(_ key: String) -> Routine? {
        switch key {
        case "Bool.random()", "Bool.random(using:)":
            { call in .bool(try call.drawing(with: 0) { Bool.random(using: &$0) }) }
        case "BinaryInteger.random(in:)", "BinaryInteger.random(in:using:)": { try $0.randomInteger() }
        case "BinaryFloatingPoint.random(in:)", "BinaryFloatingPoint.random(in:using:)":
            { call in
                try call.receiver(as: RuntimeType.self).name == "Float"
                    ? .float(call.randomReal()) : .real(call.randomReal())
            }
        case "Sequence.shuffled()", "Sequence.shuffled(using:)":
            { call in
                let elements = try call.elements
                try call.runtime.budget.spend(elements.count)
                let shuffled = try call.drawing(with: 0) { elements.shuffled(using: &$0) }
                return try call.give(shuffled)
            }
        case "Collection.randomElement()", "Collection.randomElement(using:)":
            { call in
                let collection = try call.scannedCollection
                let count = collection.count
                guard count > 0 else { return .nil }
                let offset = try call.drawing(with: 0) { Int.random(in: 0..<count, using: &$0) }
                return Value(
                    optional: try collection.position(collection.bounds.lowerBound, offsetBy: offset).map(
                        collection.element))
            }
        case "SystemRandomNumberGenerator.init()": { .native($0.runtime.random) }
        case "SystemRandomNumberGenerator.next()": { try $0.give($0.runtime.random.next()) }
        default: nil
        }
    }
}

/// Draws from a scene's generator, or else from the seeded one. `next` cannot throw, so an error waits here.
private struct RandomSource: RandomNumberGenerator {
    var generator: Value?
    let runtime: Runtime
    var failure: (any Error)?

    mutating func next() -> UInt64 {
        guard failure == nil, var own = generator.take() else { return runtime.random.next() }
        defer { generator = own }
        do {
            return try runtime.require(
                runtime.call(runtime.method("next()", of: own), changing: &own, with: []), as: UInt64.self)
        } catch {
            failure = error
            return runtime.random.next()
        }
    }
}

extension Call {
    /// The generator is the argument at this index, if there is one.
    fileprivate mutating func drawing<Result>(with index: Int, _ draw: (inout RandomSource) -> Result) throws -> Result
    {
        var source = RandomSource(generator: index < arguments.count ? arguments[index] : nil, runtime: runtime)
        let result = draw(&source)
        if let failure = source.failure { throw failure }
        if let generator = source.generator { arguments[index] = generator }
        return result
    }

    /// Swift draws differently for each width, so each is asked itself.
    fileprivate mutating func randomInteger() throws -> Value {
        let range = try self[0, Interval.self]
        let low = try integer(range.lower ?? .nil).value
        let high = try integer(range.upper ?? .nil).value - (range.isClosed ? 0 : 1)
        let format = try format
        guard low <= high else { throw CausticError("an empty range has no random number") }
        _ = try [low, high].map(format.exactly)
        func draw<Bits: FixedWidthInteger>(_: Bits.Type) throws -> Int128 {
            Int128(try drawing(with: 1) { Bits.random(in: 0...Bits(high - low), using: &$0) })
        }
        let offset =
            switch format.bitWidth {
            case 8: try draw(UInt8.self)
            case 16: try draw(UInt16.self)
            case 32: try draw(UInt32.self)
            default: try draw(UInt64.self)
            }
        return format.truncating(low + offset)
    }

    fileprivate mutating func randomReal<Real: SceneReal>() throws -> Real
    where Real.RawSignificand: FixedWidthInteger {
        let range = try self[0, Interval.self]
        let low = try runtime.require(range.lower ?? .nil, as: Real.self)
        let high = try runtime.require(range.upper ?? .nil, as: Real.self)
        guard range.isClosed ? low <= high : low < high else {
            throw CausticError("an empty range has no random number")
        }
        guard (high - low).isFinite else { throw CausticError("a random number needs a finite range") }
        return try drawing(with: 1) {
            range.isClosed ? Real.random(in: low...high, using: &$0) : Real.random(in: low..<high, using: &$0)
        }
    }
}
