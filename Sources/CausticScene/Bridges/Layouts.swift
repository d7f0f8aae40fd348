import CausticSupport
import CausticViews
import Foundation

extension NativeLibrary {
    /// For a scene's layout that asks one of the library's.
    static func layouts(_ key: String) -> Routine? {
        switch key {
        case "Layout.makeCache(subviews:)": { try $0.give($0.layout.makeCache(subviews: $0[0, LayoutSubviews.self])) }
        case "Layout.spacing(subviews:cache:)":
            { call in try call.withCache { try call.give(call.layout.spacing(subviews: $0, cache: &$1)) } }
        case "Layout.sizeThatFits(proposal:subviews:cache:)":
            { call in
                try call.withCache {
                    try call.give(
                        call.layout.sizeThatFits(proposal: call[0, ProposedViewSize.self], subviews: $0, cache: &$1))
                }
            }
        case "Layout.placeSubviews(in:proposal:subviews:cache:)":
            { call in
                try call.withCache {
                    try call.give(
                        call.layout.placeSubviews(
                            in: call[0, CGRect.self], proposal: call[1, ProposedViewSize.self], subviews: $0, cache: &$1
                        ))
                }
            }
        case "Layout.layoutProperties": { _ in .native(LayoutProperties()) }
        default: nil
        }
    }
}

extension Call {
    fileprivate var layout: AnyLayout {
        get throws { AnyLayout(try receiver(as: SomeLayout.self).base) }
    }

    /// The subviews are the last argument but one. The cache is made afresh, so that it cannot be another container's.
    fileprivate func withCache(_ body: (LayoutSubviews, inout AnyLayout.Cache) throws -> Value) throws -> Value {
        let subviews = try self[arguments.count - 2, LayoutSubviews.self]
        var cache = try layout.makeCache(subviews: subviews)
        return try runtime.descending { try body(subviews, &cache) }
    }
}

/// Any layout.
struct SomeLayout: SceneArgument {
    static let typeName = "Layout"

    let base: any Layout

    init?(_ value: Value, in runtime: Runtime) {
        switch value {
        case .native(let layout as any Layout): base = layout
        case .record(let record) where record.type.conforms(to: "Layout"):
            base = DeclaredLayout(owner: value, runtime: runtime)
        default: return nil
        }
    }
}

/// A layout that a scene declares. Where it has no method of its own, it does what any layout does.
private struct DeclaredLayout: CompoundLayout {
    let owner: Value
    let runtime: Runtime

    var stackOrientation: Axis? {
        guard let own = type.property("layoutProperties", isOwn: true) else { return nil }
        return runtime.attempt(on: owner) {
            try runtime.require(own.get(.type(type), [], runtime), as: LayoutProperties.self)
        }?.stackOrientation
    }

    private var type: RuntimeType { runtime.type(of: owner) }

    func animated(in context: inout Context) -> DeclaredLayout {
        var own = context.at(.type(ObjectIdentifier(type)))
        let prepared = runtime.attempt(on: owner) { try runtime.prepare(owner, in: &own) }
        return DeclaredLayout(owner: prepared?.shown ?? owner, runtime: runtime)
    }

    func makeCache(subviews: Subviews) -> Value {
        has("makeCache(subviews:)")
            ? runtime.answer("makeCache(subviews:)", of: owner, .native(subviews)) ?? .void : .void
    }

    func updateCache(_ cache: inout Value, subviews: Subviews) {
        guard let update = type.method("updateCache(_:subviews:)", isOwn: true) else {
            cache = makeCache(subviews: subviews)
            return
        }
        runtime.attempt(on: owner) {
            var call = Call(receiver: owner, arguments: [cache.take(), .native(subviews)], runtime: runtime)
            _ = try update(&call)
            cache = call[0]
        }
    }

    func spacing(subviews: Subviews, cache: inout Value) -> ViewSpacing {
        guard has("spacing(subviews:cache:)") else { return defaultSpacing(of: subviews) }
        return ask("spacing(subviews:cache:)", [.native(subviews)], &cache) ?? .zero
    }

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Value) -> CGSize {
        ask("sizeThatFits(proposal:subviews:cache:)", [.native(proposal), .native(subviews)], &cache) ?? .zero
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Value) {
        let _: Value? = ask(
            "placeSubviews(in:proposal:subviews:cache:)", [.native(bounds), .native(proposal), .native(subviews)],
            &cache)
    }

    func explicitAlignment(
        of guide: HorizontalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
        cache: inout Value
    )
        -> CGFloat?
    {
        alignment(of: guide, [.native(bounds), .native(proposal), .native(subviews)], &cache)
    }

    func explicitAlignment(
        of guide: VerticalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
        cache: inout Value
    )
        -> CGFloat?
    {
        alignment(of: guide, [.native(bounds), .native(proposal), .native(subviews)], &cache)
    }

    private func has(_ signature: String) -> Bool { type.method(signature, isOwn: true) != nil }

    /// The two overloads differ only in the type of the guide.
    private func alignment<Guide: Native>(of guide: Guide, _ arguments: [Value], _ cache: inout Value) -> CGFloat? {
        let signature = "explicitAlignment(of:in:proposal:subviews:cache:)"
        guard has(signature) else { return nil }
        let program = runtime.program
        let found = type.members(signature).first {
            !$0.declaration.isNative
                && program.checked.signature(of: $0.declaration).parameters[0].type.nominal?.name == Guide.typeName
        }
        guard let found else { return nil }
        let answer: Value? = ask(signature, [.native(guide)] + arguments, &cache, by: program.routine(for: found))
        return answer?.asReal.map { CGFloat($0) }
    }

    /// The cache is the method's last argument. Nil after a failure.
    private func ask<Result: SceneArgument>(
        _ signature: String, _ arguments: [Value], _ cache: inout Value, by routine: Routine? = nil
    )
        -> Result?
    {
        runtime.attempt(on: owner) {
            var call = Call(receiver: owner, arguments: arguments + [cache.take()], runtime: runtime)
            let result = try (routine ?? runtime.ownMethod(signature, of: owner))(&call)
            cache = call[arguments.count]
            return try runtime.require(result, as: Result.self)
        }
    }
}
