import CausticSupport
import CausticViews

extension Interpreter {
    /// The named view, or else the top level's own views, the preview, `ContentView` or the last view of the file.
    func root(named name: String?) throws -> (view: any View, offset: Int) {
        let own = program.file.types.filter { source.isInScene($0.offset) }
        let views = own.compactMap { program.types[$0.name] }.filter(\.isView)
        let previews = program.file.previews
        if let name {
            if let type = views.first(where: { $0.name == name }) { return try root(type) }
            if let preview = previews.first(where: { $0.title == name }) { return try root(preview.body) }
            let known = views.map(\.name) + previews.compactMap(\.title)
            throw CausticError(.usage, "there is no view '\(name)'; \(known.hint(for: name))", at: source.name)
        }
        if let first = program.file.script.first {
            let starts = Set(program.file.script.map(\.offset))
            isRoot = { $0.map(starts.contains) == true }
            let script = try root(at: first.offset) {
                try self.views(of: program.file.script, in: staticScope(of: ""), isScript: true)
            }
            if (script.view as? ViewBlock)?.children.isEmpty != true { return script }
        }
        if let preview = previews.first?.body ?? providedPreview { return try root(preview) }
        let outermost = views.filter { !$0.name.contains(".") }
        guard
            let type = outermost.first(where: { $0.name == "ContentView" }) ?? outermost.last(where: {
                !$0.kinds.contains("Shape")
            }) ?? views.last
        else {
            throw source.error(
                "the scene has no view; write one, such as Text(\"Hello\"), or declare a struct that is a View", at: 0)
        }
        return try root(type)
    }

    private var providedPreview: FunctionNode? {
        for case .property(let property) in members(named: "previews").declared.map(\.member) {
            if case .computed(let getter, _) = property.storage, source.isInScene(getter.offset) { return getter }
        }
        return nil
    }

    private func root(_ preview: FunctionNode) throws -> (view: any View, offset: Int) {
        var file = Value.type("")
        isRoot = { _ in true }
        return try root(at: preview.offset) { try run(preview, on: &file, with: []) }
    }

    private func root(_ type: DeclaredType) throws -> (view: any View, offset: Int) {
        isRoot = { _ in true }
        return try root(at: type.syntax.offset) { try instantiate(type.name, with: [], at: nil) }
    }

    private func root(at offset: Int, _ make: () throws -> Value) throws -> (view: any View, offset: Int) {
        defer { isRoot = nil }
        return (try at(offset) { try require(make(), as: SomeView.self).view }, offset)
    }
}
