import CausticDrawing
import CausticViews
import Foundation

extension Library {
    @Bindings static var geometry: [BuiltIn] {
        function("CGPoint()") { CGPoint.zero }
        function("CGPoint(x:y:)") { (x: AnyNumber, y: AnyNumber) in CGPoint(x: x.value, y: y.value) }
        constants(of: CGPoint.self, ["zero": .zero])
        fields(["x": \CGPoint.x, "y": \.y])
        member("applying(_:)") { (point: CGPoint, transform: CGAffineTransform) in point.applying(transform) }

        function("CGSize()") { CGSize.zero }
        function("CGSize(width:height:)") { (width: AnyNumber, height: AnyNumber) in
            CGSize(width: width.value, height: height.value)
        }
        constants(of: CGSize.self, ["zero": .zero])
        fields(["width": \CGSize.width, "height": \.height])
        member("applying(_:)") { (size: CGSize, transform: CGAffineTransform) in size.applying(transform) }

        function("CGVector(dx:dy:)") { (x: AnyNumber, y: AnyNumber) in CGVector(dx: x.value, dy: y.value) }
        constants(of: CGVector.self, ["zero": .zero])
        fields(["dx": \CGVector.dx, "dy": \.dy])

        function("CGRect(x:y:width:height:)") { (x: AnyNumber, y: AnyNumber, width: AnyNumber, height: AnyNumber) in
            CGRect(x: x.value, y: y.value, width: width.value, height: height.value)
        }
        function("CGRect(origin:size:)") { (origin: CGPoint, size: CGSize) in CGRect(origin: origin, size: size) }
        constants(of: CGRect.self, ["zero": .zero, "null": .null, "infinite": .infinite])
        fields(["origin": \CGRect.origin])
        fields(["size": \CGRect.size])
        properties([
            "minX": \CGRect.minX, "midX": \.midX, "maxX": \.maxX, "minY": \.minY, "midY": \.midY, "maxY": \.maxY,
            "width": \.width, "height": \.height,
        ])
        properties(["isEmpty": \CGRect.isEmpty, "isNull": \.isNull])
        properties(["standardized": \CGRect.standardized, "integral": \.integral])
        member("insetBy(dx:dy:)") { (rect: CGRect, x: CGFloat, y: CGFloat) in rect.insetBy(dx: x, dy: y) }
        member("offsetBy(dx:dy:)") { (rect: CGRect, x: CGFloat, y: CGFloat) in rect.offsetBy(dx: x, dy: y) }
        member("applying(_:)") { (rect: CGRect, transform: CGAffineTransform) in rect.applying(transform) }
        member("union(_:)") { (rect: CGRect, other: CGRect) in rect.union(other) }
        member("intersection(_:)") { (rect: CGRect, other: CGRect) in rect.intersection(other) }
        member("intersects(_:)") { (rect: CGRect, other: CGRect) in rect.intersects(other) }
        member("contains(_:)") { (rect: CGRect, point: CGPoint) in rect.contains(point) }
        member("contains(_:)") { (rect: CGRect, other: CGRect) in rect.contains(other) }

        function("UnitPoint(x:y:)") { (x: CGFloat, y: CGFloat) in UnitPoint(x: x, y: y) }
        constants(
            of: UnitPoint.self,
            [
                "zero": .zero, "topLeading": .topLeading, "top": .top, "topTrailing": .topTrailing, "leading": .leading,
                "center": .center, "trailing": .trailing, "bottomLeading": .bottomLeading, "bottom": .bottom,
                "bottomTrailing": .bottomTrailing,
            ])
        fields(["x": \UnitPoint.x, "y": \.y])

        function("EdgeInsets()") { EdgeInsets() }
        function("EdgeInsets(top:leading:bottom:trailing:)") {
            (top: CGFloat, leading: CGFloat, bottom: CGFloat, trailing: CGFloat) in
            EdgeInsets(top: top, leading: leading, bottom: bottom, trailing: trailing)
        }
        fields(["top": \EdgeInsets.top, "leading": \.leading, "bottom": \.bottom, "trailing": \.trailing])

        properties(["width": \ProposedViewSize.width, "height": \.height])
        member("replacingUnspecifiedDimensions(by:)") { (proposal: ProposedViewSize, size: CGSize?) in
            proposal.replacingUnspecifiedDimensions(by: size ?? CGSize(width: 10, height: 10))
        }

        for name in ["Angle(degrees:)", "Angle.degrees(_:)"] {
            function(name) { (degrees: Double) in Angle.degrees(degrees) }
        }
        for name in ["Angle(radians:)", "Angle.radians(_:)"] {
            function(name) { (radians: Double) in Angle.radians(radians) }
        }
        function("Angle()") { Angle.zero }
        constants(of: Angle.self, ["zero": .zero])
        fields(["degrees": \Angle.degrees, "radians": \.radians])
        function("+(_:_:)") { (left: Angle, right: Angle) in left + right }
        function("-(_:_:)") { (left: Angle, right: Angle) in left - right }
        function("*(_:_:)") { (angle: Angle, factor: Double) in angle * factor }
        function("/(_:_:)") { (angle: Angle, divisor: Double) in angle / divisor }
        function("<(_:_:)") { (left: Angle, right: Angle) in left < right }

        function("CGAffineTransform(translationX:y:)") { (x: CGFloat, y: CGFloat) in
            CGAffineTransform(translationX: x, y: y)
        }
        function("CGAffineTransform(scaleX:y:)") { (x: CGFloat, y: CGFloat) in CGAffineTransform(scaleX: x, y: y) }
        function("CGAffineTransform(rotationAngle:)") { (angle: CGFloat) in CGAffineTransform(rotationAngle: angle) }
        function("CGAffineTransform(a:b:c:d:tx:ty:)") {
            (a: CGFloat, b: CGFloat, c: CGFloat, d: CGFloat, x: CGFloat, y: CGFloat) in
            CGAffineTransform(a: a, b: b, c: c, d: d, tx: x, ty: y)
        }
        constants(of: CGAffineTransform.self, ["identity": .identity])
        fields(["a": \CGAffineTransform.a, "b": \.b, "c": \.c, "d": \.d, "tx": \.tx, "ty": \.ty])
        member("translatedBy(x:y:)") { (transform: CGAffineTransform, x: CGFloat, y: CGFloat) in
            transform.translatedBy(x: x, y: y)
        }
        member("scaledBy(x:y:)") { (transform: CGAffineTransform, x: CGFloat, y: CGFloat) in
            transform.scaledBy(x: x, y: y)
        }
        member("rotated(by:)") { (transform: CGAffineTransform, angle: CGFloat) in transform.rotated(by: angle) }
        member("concatenating(_:)") { (transform: CGAffineTransform, other: CGAffineTransform) in
            transform.concatenating(other)
        }
        member("inverted()") { (transform: CGAffineTransform) in transform.inverted() }
    }
}
