import CausticViews
import Foundation

extension Library {
    @Bindings static var transitions: [BuiltIn] {
        modifier("transition(_:)") { (view, transition: AnyTransition) in view.transition(transition) }
        modifier("transition(_:)") { (view, transition: Conforming<TransitionProtocol>) in
            view.transition(AnyTransition(transition))
        }
        function("AnyTransition(_:)") { (transition: Conforming<TransitionProtocol>) in AnyTransition(transition) }
        function("AnyTransition.identity") { AnyTransition.identity }
        function("AnyTransition.opacity") { AnyTransition.opacity }
        function("AnyTransition.scale") { AnyTransition.scale }
        function("AnyTransition.slide") { AnyTransition.slide }
        function("AnyTransition.scale(scale:anchor:)") { (scale: CGFloat, anchor: UnitPoint?) in
            AnyTransition.scale(scale: scale, anchor: anchor ?? .center)
        }
        function("AnyTransition.offset(_:)") { (offset: CGSize) in AnyTransition.offset(offset) }
        function("AnyTransition.offset(x:y:)") { (x: CGFloat?, y: CGFloat?) in
            AnyTransition.offset(x: x ?? 0, y: y ?? 0)
        }
        function("AnyTransition.move(edge:)") { (edge: Edge) in AnyTransition.move(edge: edge) }
        function("AnyTransition.push(from:)") { (edge: Edge) in AnyTransition.push(from: edge) }
        function("AnyTransition.asymmetric(insertion:removal:)") { (insertion: AnyTransition, removal: AnyTransition) in
            try AnyTransition.asymmetric(insertion: insertion, removal: removal).withinLimit()
        }
        function("AnyTransition.modifier(active:identity:)") {
            (active: Conforming<ModifierProtocol>, identity: Conforming<ModifierProtocol>) in
            AnyTransition { ($1.isIdentity ? identity : active).view(from: "body", around: $0) }
        }
        member("combined(with:)") { (first: AnyTransition, second: AnyTransition) in
            try first.combined(with: second).withinLimit()
        }
        member("animation(_:)") { (transition: AnyTransition, animation: Animation?) in
            try transition.animation(animation).withinLimit()
        }
        cases(of: TransitionPhase.self)
        properties(["isIdentity": \TransitionPhase.isIdentity])
        properties(["value": \TransitionPhase.value])

        modifier("matchedGeometryEffect(id:in:properties:anchor:isSource:)") {
            (
                view, id: Fingerprint, namespace: Namespace.ID, properties: MatchedGeometryProperties?,
                anchor: UnitPoint?, isSource: Bool?
            ) in
            view.matchedGeometryEffect(
                id: id, in: namespace, properties: properties ?? .frame, anchor: anchor ?? .center,
                isSource: isSource ?? true)
        }
        constants(of: MatchedGeometryProperties.self, ["position": .position, "size": .size, "frame": .frame])
    }
}

private enum TransitionProtocol: SceneType {
    static let sceneName = "Transition"
}

extension AnyTransition: Composed {
    fileprivate init(_ declared: Conforming<TransitionProtocol>) {
        self.init { declared.view(from: "body", around: $0, Argument(label: "phase", value: .native($1))) }
    }
}
