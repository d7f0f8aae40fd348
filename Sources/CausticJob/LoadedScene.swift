import Caustic
import CausticScene

/// A scene, with the renderers that have drawn it, which keep its pictures decoded and its text shaped.
package final class LoadedScene: Sendable {
    /// It passes from thread to thread, and serves one at a time.
    private struct Idle: @unchecked Sendable {
        let renderer: ImageRenderer<AnyView>
    }

    package let file: SceneFile
    private let idle = Locked<[Idle]>([])

    package init(_ file: SceneFile) { self.file = file }

    func withRenderer<Result>(_ body: (ImageRenderer<AnyView>) throws -> Result) rethrows -> Result {
        let renderer = idle.withLock { $0.popLast() }?.renderer ?? ImageRenderer(content: AnyView(EmptyView()))
        defer { idle.withLock { $0.append(Idle(renderer: renderer)) } }
        return try body(renderer)
    }
}
