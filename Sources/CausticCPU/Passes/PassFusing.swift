import CausticEffects
import CausticSupport

/// The result of a pass. An intermediate one is not drawn until its reader is known, which may then compute it in passing.
package struct PassResult<Texture: Sendable>: Sendable {
    fileprivate enum State {
        case drawn(Texture)
        case deferred(ChainJob<Texture>, TextureLayout)
    }

    fileprivate let state: State

    fileprivate var deferredJob: ChainJob<Texture>? { if case .deferred(let job, _) = state { job } else { nil } }

    fileprivate init(state: State) { self.state = state }
    init(_ texture: Texture) { state = .drawn(texture) }
}

/// A chain of passes with all that it needs to be drawn.
final class ChainJob<Texture: Sendable>: Sendable {
    /// For messages.
    let name: String
    let chain: PassChain
    /// For each input of each pass. Nil for one that is fused.
    let inputs: [Texture?]
    let framesLeft: Int

    fileprivate init(name: String, chain: PassChain, inputs: [Texture?], framesLeft: Int) {
        self.name = name
        self.chain = chain
        self.inputs = inputs
        self.framesLeft = framesLeft
    }
}

/// A back end that draws a chain of per-pixel effects as one pass, with no textures between them.
protocol PassFusing {
    associatedtype Drawn: Sendable

    var passes: PassCache { get }

    /// The texture, or its mipmaps' levels and then their sheet.
    func parts(of texture: Drawn) -> [TextureLayout]
    func draw(_ job: ChainJob<Drawn>, as prepared: PreparedPass, deadline: Deadline) throws -> Drawn
}

extension PassFusing {
    private static var longestChain: Int { 16 }

    func drawOrDefer(_ pass: Pass<PassResult<Drawn>>, deadline: Deadline) throws -> PassResult<Drawn> {
        let ownChain = PassChain(pass.mapTextures(parts))
        let alone = try passes.prepare(ownChain, deadline: deadline)
        let fused = fusibleInput(of: pass, preparedAs: alone)
        let ownInputs = try pass.inputs.enumerated().map { number, input in
            fused?.numbers.contains(number) == true ? nil : try drawn(input.texture, deadline: deadline)
        }
        let job = ChainJob(
            name: pass.name, chain: fused.map { ownChain.reading($0.producer.chain, as: $0.numbers) } ?? ownChain,
            inputs: (fused?.producer.inputs ?? []) + ownInputs, framesLeft: pass.outlook.framesLeft)

        if pass.outlook.isIntermediate, pass.format == .unorm16, alone.lowered.isFusible,
            job.chain.passes.count < Self.longestChain
        {
            return PassResult(state: .deferred(job, alone.target))
        }
        let prepared = fused == nil ? alone : try passes.prepare(job.chain, deadline: deadline)
        return PassResult(try draw(job, as: prepared, deadline: deadline))
    }

    func drawn(_ result: PassResult<Drawn>, deadline: Deadline) throws -> Drawn {
        switch result.state {
        case .drawn(let texture): texture
        case .deferred(let job, _): try draw(job, as: passes.prepare(job.chain, deadline: deadline), deadline: deadline)
        }
    }

    private func parts(of result: PassResult<Drawn>) -> [TextureLayout] {
        switch result.state {
        case .drawn(let texture): parts(of: texture)
        case .deferred(_, let layout): [layout]
        }
    }

    /// A deferred result that the pass reads in place only, and which of its inputs that is.
    private func fusibleInput(of pass: Pass<PassResult<Drawn>>, preparedAs prepared: PreparedPass)
        -> (producer: ChainJob<Drawn>, numbers: [Int])?
    {
        let producers = pass.inputs.map(\.texture.deferredJob)
        guard prepared.lowered.isFusible, let producer = producers.compactMap(\.self).first,
            producer.chain.last.size == pass.size
        else { return nil }
        let numbers = producers.indices.filter { producers[$0] === producer }
        return prepared.lowered.inputsReadInPlace.isSuperset(of: numbers) ? (producer, numbers) : nil
    }
}
