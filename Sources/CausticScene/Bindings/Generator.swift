import CausticViews

/// The argument `using: &generator`, where that is a `RandomNumberGenerator` that the scene declares.
struct Generator: SceneArgument {
    static let sceneName = "a RandomNumberGenerator, with '&'"

    fileprivate let box: Variable

    init?(_ value: Value, in interpreter: Interpreter) {
        guard case .reference(let box) = value else { return nil }
        self.box = box
    }
}

/// Draws from a scene's generator, or else from the seeded one. `next` cannot throw, so an error waits here.
struct RandomSource: RandomNumberGenerator {
    fileprivate let generator: Generator?
    fileprivate let interpreter: Interpreter
    fileprivate var failure: (any Error)?

    mutating func next() -> UInt64 {
        guard failure == nil, let box = generator?.box, case .instance = box.value else {
            return interpreter.random.next()
        }
        do {
            let number = try interpreter.call(interpreter.members(named: "next"), at: Place(root: box), with: [])
            return UInt64(truncatingIfNeeded: try interpreter.require(number, as: AnyInteger.self).value)
        } catch {
            failure = error
            return interpreter.random.next()
        }
    }
}

extension Interpreter {
    func drawing<Result>(from generator: Generator?, _ draw: (inout RandomSource) -> Result) throws -> Result {
        var source = RandomSource(generator: generator, interpreter: self)
        let result = draw(&source)
        if let failure = source.failure { throw failure }
        return result
    }
}
