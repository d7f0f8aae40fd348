import CausticImage
import CausticShaders
import CausticSupport

/// An effect with a checked value for each of its parameters.
package struct ConfiguredEffect: Sendable {
    package let effect: Effect
    package var sampling: Sampling
    private var scale = 1.0
    /// Nil where the view is the whole picture.
    private var view: (origin: SIMD2<Double>, size: SIMD2<Double>)?
    private(set) var numbers: [String: [Double]] = [:]
    private(set) var pictures: [String: Bitmap] = [:]

    /// Of two arguments for one parameter, the later wins.
    package init(
        _ effect: Effect, arguments: [(name: String, value: Argument)], sampling: Sampling,
        loadPicture: (String) throws -> Bitmap, warn: WarningHandler
    ) throws {
        self.effect = effect
        self.sampling = sampling
        var given: [String: Argument] = [:]
        for (name, value) in arguments { given[try effect.parameter(named: name).name] = value }

        let missing = effect.parameters.filter { $0.isRequired && given[$0.name] == nil }.map { "'\($0.name)'" }
        guard missing.isEmpty else { throw CausticError(.usage, "needs a value for \(missing.listed(with: "and"))") }

        for parameter in effect.parameters {
            switch (parameter.kind, given[parameter.name] ?? parameter.defaultValue.map(Argument.numbers)) {
            case (.image, .picture(let bitmap)): pictures[parameter.name] = try bitmap.premultiplied()
            case (.image, .text(let path)): pictures[parameter.name] = try loadPicture(path).premultiplied()
            case (.image, let argument?): throw parameter.rejection(of: argument)
            case (.image, nil): warn("\(effect.name): '\(parameter.name)' was given no picture, so it reads clear")
            case (_, let argument?): numbers[parameter.name] = try parameter.numbers(for: argument)
            case (_, nil): warn("\(effect.name): '\(parameter.name)' has no default and was given no value, so it is 0")
            }
        }
    }

    /// The effect for a layer with `scale` pixels to a point, in which a view lies at `origin`.
    package func onView(origin: SIMD2<Double>, size: SIMD2<Double>, scale: Double) -> ConfiguredEffect {
        var result = self
        (result.view, result.scale) = ((origin, size), scale)
        for parameter in effect.parameters where parameter.isLength {
            result.numbers[parameter.name] = numbers[parameter.name]?.map { $0 * scale }
        }
        return result
    }

    /// The bytes of a pass's uniform block.
    func uniforms(for program: Program, time: Double, pictureSize: PixelSize, passSize: PixelSize) -> [UInt8] {
        var block = [UInt32](repeating: 0, count: program.uniformSize / 4)
        for uniform in program.uniforms {
            let values: [Double] =
                switch effect.sources[uniform.name] {
                case .parameter(let name): numbers[name] ?? []
                case .time: [time]
                case .pictureSize: [Double(pictureSize.width), Double(pictureSize.height)]
                case .passSize: [Double(passSize.width), Double(passSize.height)]
                case .scale: [scale]
                case .viewOrigin: view.map { [$0.origin.x, $0.origin.y] } ?? []
                case .viewSize:
                    [view?.size.x ?? Double(pictureSize.width), view?.size.y ?? Double(pictureSize.height)]
                case .picture, .target, nil: []
                }
            for (offset, value) in zip(uniform.offsets, values) {
                block[offset / 4] =
                    uniform.scalar == .float ? Float(value).bitPattern : UInt32(truncatingIfNeeded: Int(value))
            }
        }
        return block.withUnsafeBytes { Array($0) }
    }

    /// The size of a target, or nil where its pass is left out.
    func size(of target: Effect.Target, pictureSize: PixelSize) -> PixelSize? {
        var variables = numbers.compactMapValues(\.first)
        (variables["WIDTH"], variables["HEIGHT"]) = (Double(pictureSize.width), Double(pictureSize.height))
        guard target.condition?.value(with: variables) != 0 else { return nil }
        func side(_ expression: SizeExpression?) -> Int? {
            // Past the largest side, any number meets the same refusal. NaN gives 1.
            expression.map { Int(Double.minimum(Double.maximum($0.value(with: variables), 1), 1e9)) }
        }
        return PixelSize(
            width: side(target.width) ?? pictureSize.width, height: side(target.height) ?? pictureSize.height)
    }
}

extension Effect {
    fileprivate func parameter(named name: String) throws -> Parameter {
        if let match = parameters.first(where: { $0.uniformName == name })
            ?? parameters.first(where: { $0.name == name })
        {
            return match
        }
        let typed = name.hasPrefix("u_") ? String(name.dropFirst(2)) : name
        let hint = sources["u_" + typed] == .time ? "the job's time sets it" : parameters.map(\.name).hint(for: typed)
        throw CausticError(.usage, "unknown parameter '\(name)'; \(hint)")
    }
}
