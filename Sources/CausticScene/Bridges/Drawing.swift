import CausticControls
import CausticDrawing
import CausticSupport
import CausticViews
import Foundation

extension NativeLibrary {
    static func drawing(_ key: String) -> Routine? { pathOperations(key) ?? asyncImages(key) }

    /// These throw at the scene's own line, where the library's would leave the error for the renderer.
    private static func pathOperations(_ key: String) -> Routine? {
        switch key {
        case "Path.union(_:eoFill:)": { try $0.combinePaths(by: .union) }
        case "Path.intersection(_:eoFill:)": { try $0.combinePaths(by: .intersection) }
        case "Path.subtracting(_:eoFill:)": { try $0.combinePaths(by: .subtraction) }
        case "Path.symmetricDifference(_:eoFill:)": { try $0.combinePaths(by: .symmetricDifference) }
        case "Path.lineIntersection(_:eoFill:)": { try $0.combinePaths(by: .lineIntersection) }
        case "Path.lineSubtraction(_:eoFill:)": { try $0.combinePaths(by: .lineSubtraction) }
        case "Path.normalized(eoFill:)": { try $0.combinePaths(by: .union, with: Path(), eoFill: $0[0, Bool.self]) }
        default: nil
        }
    }

    private static func asyncImages(_ key: String) -> Routine? {
        switch key {
        case "AsyncImagePhase.failure(_:)": { try $0.give(AsyncImagePhase.failure(ThrownError(value: $0[0]))) }
        case "AsyncImagePhase.failure(_:)?": { Value(optional: try $0.loadingError().map { .array([$0]) }) }
        case "AsyncImagePhase.error": { Value(optional: try $0.loadingError()) }
        default: nil
        }
    }
}

extension Call {
    fileprivate func combinePaths(by operation: Path.Operation) throws -> Value {
        try combinePaths(by: operation, with: self[0, Path.self], eoFill: self[1, Bool.self])
    }

    fileprivate func combinePaths(by operation: Path.Operation, with other: Path, eoFill: Bool) throws -> Value {
        // One operation may take as long as very many steps.
        try runtime.context.rendering.settings.deadline.check()
        return try give(receiver(as: Path.self).result(of: operation, with: other, eoFill: eoFill))
    }

    fileprivate func loadingError() throws -> Value? {
        try receiver(as: AsyncImagePhase.self).error.map { error in
            try (error as? ThrownError ?? runtime.thrown("_LoadingError", "init(_:)", .string("\(error)"))).value
        }
    }
}

/// The prelude declares the vector that scenes use.
extension SIMD2: SceneArgument, SceneResult where Scalar == Float {
    static var typeName: String { "SIMD2" }

    init?(_ value: Value, in runtime: Runtime) throws {
        switch value {
        case .record(let vector) where vector.type.name == Self.typeName:
            self.init(try vector.fields.map { try runtime.require($0, as: Float.self) })
        // As a scene's data gives it.
        case .array(let scalars) where scalars.count == 2:
            self.init(try scalars.map { try runtime.require($0, as: Float.self) })
        default: return nil
        }
    }

    func sceneValue(in runtime: Runtime) throws -> Value {
        try runtime.instance(of: runtime.program.type(named: "simd_float2"), fields: [.float(x), .float(y)])
    }
}
