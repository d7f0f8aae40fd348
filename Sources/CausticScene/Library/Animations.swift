import CausticDrawing
import CausticSupport
import CausticViews
import Foundation

extension Library {
    @Bindings static var animations: [BuiltIn] {
        function("withAnimation(_:)") { (body: Callback) in try withAnimation { try body() } }
        function("withAnimation(_:completion:)") { (body: Callback, completion: Callback) in
            try withAnimation {
                try body()
            } completion: {
                completion.perform()
            }
        }
        function("withAnimation(_:_:)") { (animation: Animation?, body: Callback) in
            try withAnimation(animation) { try body() }
        }
        function("withAnimation(_:completionCriteria:_:completion:)") {
            (animation: Animation?, criteria: AnimationCompletionCriteria?, body: Callback, completion: Callback) in
            try withAnimation(animation, completionCriteria: criteria ?? .logicallyComplete) {
                try body()
            } completion: {
                completion.perform()
            }
        }
        constants(of: AnimationCompletionCriteria.self, ["logicallyComplete": .logicallyComplete, "removed": .removed])
        function("withTransaction(_:_:)") { (transaction: Transaction, body: Callback) in
            try withTransaction(transaction) { try body() }
        }
        function("Transaction(animation:)") { (animation: Animation?) in Transaction(animation: animation) }
        fields(["animation": \Transaction.animation])
        fields(["disablesAnimations": \Transaction.disablesAnimations])
        modifier("animation(_:)") { (view, animation: Animation?) in view.animation(animation) }
        modifier("animation(_:value:)") { (view, animation: Animation?, value: SceneEquatable) in
            view.animation(animation, value: value)
        }
        modifier("transaction(_:)") { (view, change: Callback) in
            view.transaction { transaction in change.attempt { try $0.update(&transaction) } }
        }
        modifier("transaction(value:_:)") { (view, value: SceneEquatable, change: Callback) in
            view.transaction(value: value) { transaction in change.attempt { try $0.update(&transaction) } }
        }

        constants(
            of: Animation.self,
            [
                "default": .default, "linear": .linear, "easeIn": .easeIn, "easeOut": .easeOut, "easeInOut": .easeInOut,
                "spring": .spring,
                "smooth": .smooth, "snappy": .snappy, "bouncy": .bouncy, "interactiveSpring": .interactiveSpring,
            ])
        for (name, curve) in UnitCurve.named {
            function("Animation.\(name)(duration:)") { (duration: Double) in
                Animation.timingCurve(curve, duration: duration)
            }
        }
        function("Animation.timingCurve(_:_:_:_:duration:)") {
            (x1: Double, y1: Double, x2: Double, y2: Double, duration: Double?) in
            Animation.timingCurve(x1, y1, x2, y2, duration: duration ?? 0.35)
        }
        function("Animation.timingCurve(_:duration:)") { (curve: UnitCurve, duration: Double) in
            Animation.timingCurve(curve, duration: duration)
        }
        function("Animation.spring(response:dampingFraction:blendDuration:)") {
            (response: Double?, damping: Double?, _: Double?) in
            Animation.spring(response: response ?? 0.5, dampingFraction: damping ?? 0.825)
        }
        function("Animation.spring(duration:bounce:blendDuration:)") {
            (duration: Double?, bounce: Double?, _: Double?) in
            Animation.spring(duration: duration ?? 0.5, bounce: bounce ?? 0)
        }
        function("Animation.spring(_:blendDuration:)") { (spring: Spring, _: Double?) in Animation.spring(spring) }
        function("Animation.interactiveSpring(response:dampingFraction:blendDuration:)") {
            (response: Double?, damping: Double?, _: Double?) in
            Animation.interactiveSpring(response: response ?? 0.15, dampingFraction: damping ?? 0.86)
        }
        function("Animation.interpolatingSpring(mass:stiffness:damping:initialVelocity:)") {
            (mass: Double?, stiffness: Double, damping: Double, velocity: Double?) in
            Animation.interpolatingSpring(
                mass: mass ?? 1, stiffness: stiffness, damping: damping, initialVelocity: velocity ?? 0)
        }
        function("Animation.interpolatingSpring(duration:bounce:initialVelocity:)") {
            (duration: Double?, bounce: Double?, velocity: Double?) in
            Animation.interpolatingSpring(
                duration: duration ?? 0.5, bounce: bounce ?? 0, initialVelocity: velocity ?? 0)
        }
        function("Animation.interpolatingSpring(_:initialVelocity:)") { (spring: Spring, velocity: Double?) in
            Animation.interpolatingSpring(spring, initialVelocity: velocity ?? 0)
        }
        for (name, make) in Spring.named {
            function("Spring.\(name)") { make(0.5, 0) }
            function("Spring.\(name)(duration:extraBounce:)") { (duration: Double?, bounce: Double?) in
                make(duration ?? 0.5, bounce ?? 0)
            }
            function("Animation.\(name)(duration:extraBounce:)") { (duration: Double?, bounce: Double?) in
                Animation.spring(make(duration ?? 0.5, bounce ?? 0))
            }
        }
        member("delay(_:)") { (animation: Animation, delay: Double) in try animation.delay(delay).withinLimit() }
        member("speed(_:)") { (animation: Animation, speed: Double) in try animation.speed(speed).withinLimit() }
        member("repeatCount(_:autoreverses:)") { (animation: Animation, count: Int, reverses: Bool?) in
            try animation.repeatCount(count, autoreverses: reverses ?? true).withinLimit()
        }
        member("repeatForever(autoreverses:)") { (animation: Animation, reverses: Bool?) in
            try animation.repeatForever(autoreverses: reverses ?? true).withinLimit()
        }

        function("Spring(duration:bounce:)") { (duration: Double?, bounce: Double?) in
            Spring(duration: duration ?? 0.5, bounce: bounce ?? 0)
        }
        function("Spring(response:dampingRatio:)") { (response: Double, ratio: Double) in
            Spring(response: response, dampingRatio: ratio)
        }
        function("Spring(mass:stiffness:damping:)") { (mass: Double?, stiffness: Double, damping: Double) in
            Spring(mass: mass ?? 1, stiffness: stiffness, damping: damping)
        }
        properties(["settlingDuration": \Spring.settlingDuration])
        member("value(target:initialVelocity:time:)") {
            (spring: Spring, target: Double, velocity: Double?, time: Double) in
            spring.value(target: target, initialVelocity: velocity ?? 0, time: time)
        }
        constants(of: UnitCurve.self, UnitCurve.named)
        function("UnitCurve.bezier(startControlPoint:endControlPoint:)") { (first: UnitPoint, second: UnitPoint) in
            UnitCurve.bezier(startControlPoint: first, endControlPoint: second)
        }
        member("value(at:)") { (curve: UnitCurve, progress: Double) in curve.value(at: progress) }

        function("AnimatablePair(_:_:)") { (first: Value, second: Value) in ScenePair(first: first, second: second) }
        fields(["first": \ScenePair.first, "second": \.second])
        fields(["animatableData": \Angle.radians])
        fields(["animatableData": \CGPoint.pair])
        fields(["animatableData": \CGSize.pair])
        fields(["animatableData": \UnitPoint.pair])
        function("ProjectionTransform(_:)") { (transform: CGAffineTransform?) in
            ProjectionTransform(transform ?? .identity)
        }
        fields([
            "m11": \ProjectionTransform.m11, "m12": \.m12, "m13": \.m13, "m21": \.m21, "m22": \.m22, "m23": \.m23,
            "m31": \.m31, "m32": \.m32, "m33": \.m33,
        ])
        member("concatenating(_:)") { (first: ProjectionTransform, second: ProjectionTransform) in
            first.concatenating(second)
        }
        member("inverted()") { (transform: ProjectionTransform) in transform.inverted() }
        modifier("projectionEffect(_:)") { (view, transform: ProjectionTransform) in view.projectionEffect(transform) }
        inert(on: "GeometryEffect", "ignoredByLayout")
    }
}

/// Something that is made of others of its kind, each of which takes stack and time.
protocol Composed {
    var partCount: Int { get }
}

extension Composed {
    func withinLimit() throws -> Self {
        guard partCount > SceneLimits.parts else { return self }
        throw CausticError(.limit, "an animation or a transition is past the limit of \(SceneLimits.parts) parts")
    }
}

extension Animation: Composed {}

extension UnitCurve {
    fileprivate static var named: KeyValuePairs<String, UnitCurve> {
        ["linear": .linear, "easeIn": .easeIn, "easeOut": .easeOut, "easeInOut": .easeInOut]
    }
}

extension Spring {
    fileprivate static var named: KeyValuePairs<String, @Sendable (Double, Double) -> Spring> {
        [
            "smooth": Spring.smooth(duration:extraBounce:), "snappy": Spring.snappy(duration:extraBounce:),
            "bouncy": Spring.bouncy(duration:extraBounce:),
        ]
    }
}

extension Animatable where AnimatableData == AnimatablePair<CGFloat, CGFloat> {
    fileprivate var pair: ScenePair {
        get { ScenePair(first: animatableData.first.sceneValue, second: animatableData.second.sceneValue) }
        set {
            guard case .real(let first) = newValue.first, case .real(let second) = newValue.second else { return }
            animatableData = AnimatablePair(first, second)
        }
    }
}
