import CausticSupport

/// A chain of passes, lowered and optimised once for all the frames that agree with its assumptions.
final class LoweredPass: Sendable {
    /// Fusing a larger pass would gain little, and lower it twice.
    private static let mostStepsToFuse = 1000

    /// In nodes, each of which comes to about 200 bytes.
    var size: Int { executable.schedule.graph.nodes.count + 2000 }

    let uniformProgram: UniformProgram
    let reach: Reach
    let executable: Executable
    let tiering: Tiering
    /// Whether it gives the same pixels as part of a longer chain, and cannot fail there.
    let isFusible: Bool
    /// The inputs that it reads at the pixel's own position only.
    let inputsReadInPlace: Set<Int>

    init(_ lowered: consuming Graph, kernels: KernelSet, compiler: Compiler, isFirstVariant: Bool) throws {
        var graph = lowered
        graph.prune()
        graph.removeCheapGuards()
        graph.prune()
        reach = Reach(of: graph)

        let analysis = LinearAnalysis(graph)
        let readsInPlace = analysis.readsInPlace
        // With other uniforms, such as a zoom that is not 1, the reads might be elsewhere.
        graph.assumeUniforms(leadingTo: readsInPlace.values.joined())
        graph.replaceSumsWithConvolutions(analysis)
        graph.prune()
        uniformProgram = UniformProgram(of: graph)

        let schedule = Schedule(graph)
        executable = try Executable(schedule, kernels: kernels)
        tiering = Tiering(executable, compiler: compiler, isFirstVariant: isFirstVariant)
        inputsReadInPlace = Set(readsInPlace.keys)
        isFusible =
            schedule.steps.count <= Self.mostStepsToFuse && !schedule.hasLoops && !schedule.takesDerivatives
            && !schedule.convolves && graph.perLaneScalars == 0
    }
}
