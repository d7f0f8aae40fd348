import CausticDrawing
import CausticViews
import Foundation

extension Library {
    @Bindings static var layout: [BuiltIn] {
        modifier("frame(width:height:alignment:)") { (view, width: CGFloat?, height: CGFloat?, alignment: Alignment?) in
            view.frame(width: width, height: height, alignment: alignment ?? .center)
        }
        modifier("frame(minWidth:idealWidth:maxWidth:minHeight:idealHeight:maxHeight:alignment:)") {
            (
                view, minWidth: CGFloat?, idealWidth: CGFloat?, maxWidth: CGFloat?, minHeight: CGFloat?,
                idealHeight: CGFloat?, maxHeight: CGFloat?, alignment: Alignment?
            ) in
            view.frame(
                minWidth: minWidth, idealWidth: idealWidth, maxWidth: maxWidth, minHeight: minHeight,
                idealHeight: idealHeight, maxHeight: maxHeight, alignment: alignment ?? .center)
        }
        for name in ["padding", "safeAreaPadding"] {
            modifier("\(name)(_:)") { (view, length: CGFloat) in view.padding(length) }
            modifier("\(name)(_:_:)") { (view, edges: Edge.Set?, length: CGFloat?) in
                view.padding(edges ?? .all, length)
            }
            modifier("\(name)(_:)") { (view, insets: EdgeInsets) in view.padding(insets) }
        }
        modifier("safeAreaInset(edge:alignment:spacing:content:)") {
            (view, edge: VerticalEdge, alignment: HorizontalAlignment?, spacing: CGFloat?, content: ViewBlock) in
            view.safeAreaInset(edge: edge, alignment: alignment ?? .center, spacing: spacing) { content }
        }
        modifier("safeAreaInset(edge:alignment:spacing:content:)") {
            (view, edge: HorizontalEdge, alignment: VerticalAlignment?, spacing: CGFloat?, content: ViewBlock) in
            view.safeAreaInset(edge: edge, alignment: alignment ?? .center, spacing: spacing) { content }
        }
        modifier("containerRelativeFrame(_:alignment:)") { (view, axes: Axis.Set, alignment: Alignment?) in
            view.containerRelativeFrame(axes, alignment: alignment ?? .center)
        }
        modifier("containerRelativeFrame(_:count:span:spacing:alignment:)") {
            (view, axes: Axis.Set, count: Int, span: Int?, spacing: CGFloat, alignment: Alignment?) in
            view.containerRelativeFrame(
                axes, count: count, span: span ?? 1, spacing: spacing, alignment: alignment ?? .center)
        }
        modifier("containerRelativeFrame(_:alignment:_:)") {
            (view, axes: Axis.Set, alignment: Alignment?, length: Callback) in
            view.containerRelativeFrame(axes, alignment: alignment ?? .center) { whole, axis in
                length.attempt { try $0.result(for: whole.sceneValue, .native(axis)) } ?? 0
            }
        }
        modifier("fixedSize()") { view in view.fixedSize() }
        modifier("fixedSize(horizontal:vertical:)") { (view, across: Bool, down: Bool) in
            view.fixedSize(horizontal: across, vertical: down)
        }
        modifier("aspectRatio(_:contentMode:)") { (view, ratio: CGFloat?, mode: ContentMode) in
            view.aspectRatio(ratio, contentMode: mode)
        }
        modifier("aspectRatio(_:contentMode:)") { (view, ratio: CGSize, mode: ContentMode) in
            view.aspectRatio(ratio, contentMode: mode)
        }
        modifier("scaledToFit()") { view in view.scaledToFit() }
        modifier("scaledToFill()") { view in view.scaledToFill() }
        modifier("layoutPriority(_:)") { (view, priority: Double) in view.layoutPriority(priority) }
        modifier("zIndex(_:)") { (view, index: Double) in view.zIndex(index) }
        modifier("hidden()") { view in view.hidden() }
        modifier("position(x:y:)") { (view, x: CGFloat?, y: CGFloat?) in view.position(x: x ?? 0, y: y ?? 0) }
        modifier("position(_:)") { (view, point: CGPoint) in view.position(point) }
        modifier("offset(x:y:)") { (view, x: CGFloat?, y: CGFloat?) in view.offset(x: x ?? 0, y: y ?? 0) }
        modifier("offset(_:)") { (view, offset: CGSize) in view.offset(offset) }

        modifier("overlay(alignment:content:)") { (view, alignment: Alignment?, content: ViewBlock) in
            view.overlay(alignment: alignment ?? .center) { content }
        }
        modifier("overlay(_:ignoresSafeAreaEdges:)") { (view, style: SceneStyle, _: Edge.Set?) in
            view.overlay(style.erased)
        }
        modifier("overlay(_:alignment:)") { (view, other: SomeView, alignment: Alignment?) in
            view.overlay(other, alignment: alignment ?? .center)
        }
        modifier("overlay(_:in:fillStyle:)") { (view, style: SceneStyle, shape: SceneShape, fill: FillStyle?) in
            view.overlay(style.erased, in: shape, fillStyle: fill ?? FillStyle())
        }
        modifier("background(alignment:content:)") { (view, alignment: Alignment?, content: ViewBlock) in
            view.background(alignment: alignment ?? .center) { content }
        }
        modifier("background(_:ignoresSafeAreaEdges:)") { (view, style: SceneStyle, _: Edge.Set?) in
            view.background(style.erased)
        }
        modifier("background(_:alignment:)") { (view, other: SomeView, alignment: Alignment?) in
            view.background(other, alignment: alignment ?? .center)
        }
        modifier("background(_:in:fillStyle:)") { (view, style: SceneStyle?, shape: SceneShape, fill: FillStyle?) in
            view.background(style?.erased ?? AnyShapeStyle(.background), in: shape, fillStyle: fill ?? FillStyle())
        }
        modifier("background(ignoresSafeAreaEdges:)") { (view, _: Edge.Set?) in view.background() }
        modifier("border(_:width:)") { (view, style: SceneStyle, width: CGFloat?) in
            view.border(style.erased, width: width ?? 1)
        }

        modifier("alignmentGuide(_:computeValue:)") { (view, guide: HorizontalAlignment, place: Callback) in
            view.alignmentGuide(guide, computeValue: place.guide)
        }
        modifier("alignmentGuide(_:computeValue:)") { (view, guide: VerticalAlignment, place: Callback) in
            view.alignmentGuide(guide, computeValue: place.guide)
        }
        function("HorizontalAlignment(_:)") { (id: DeclaredAlignment) in
            HorizontalAlignment(id: ObjectIdentifier(id.type)) { id.defaultValue(in: $0) }
        }
        function("VerticalAlignment(_:)") { (id: DeclaredAlignment) in
            VerticalAlignment(id: ObjectIdentifier(id.type)) { id.defaultValue(in: $0) }
        }
        properties(["width": \ViewDimensions.width, "height": \.height])
        member("subscript(_:)") { (view: ViewDimensions, guide: HorizontalAlignment) in view[guide] }
        member("subscript(_:)") { (view: ViewDimensions, guide: VerticalAlignment) in view[guide] }
        member("subscript(explicit:)") { (view: ViewDimensions, guide: HorizontalAlignment) in view[explicit: guide] }
        member("subscript(explicit:)") { (view: ViewDimensions, guide: VerticalAlignment) in view[explicit: guide] }

        modifier("coordinateSpace(_:)") { (view, space: CoordinateSpace) in view.coordinateSpace(space) }
        modifier("coordinateSpace(name:)") { (view, name: Fingerprint) in view.coordinateSpace(name: name) }
        modifier("visualEffect(_:)") { (view, effect: Callback) in
            view.visualEffect { effect.views(for: .view($0), .native($1)) }
        }
        function("CoordinateSpace.global") { CoordinateSpace.global }
        function("CoordinateSpace.local") { CoordinateSpace.local }
        function("CoordinateSpace.named(_:)") { (name: Fingerprint) in CoordinateSpace.named(name) }
        member("size") { (proxy: GeometryProxy) in proxy.size }
        member("safeAreaInsets") { (proxy: GeometryProxy) in proxy.safeAreaInsets }
        member("frame(in:)") { (proxy: GeometryProxy, space: CoordinateSpace) in proxy.frame(in: space) }
        member("bounds(of:)") { (proxy: GeometryProxy, space: CoordinateSpace) in proxy.bounds(of: space) }

        function("Alignment(horizontal:vertical:)") { (across: HorizontalAlignment, down: VerticalAlignment) in
            Alignment(horizontal: across, vertical: down)
        }
        fields(["horizontal": \Alignment.horizontal])
        fields(["vertical": \Alignment.vertical])
        constants(
            of: Alignment.self,
            [
                "topLeading": .topLeading, "top": .top, "topTrailing": .topTrailing, "leading": .leading,
                "center": .center, "trailing": .trailing, "bottomLeading": .bottomLeading, "bottom": .bottom,
                "bottomTrailing": .bottomTrailing, "leadingFirstTextBaseline": .leadingFirstTextBaseline,
                "centerFirstTextBaseline": .centerFirstTextBaseline,
                "trailingFirstTextBaseline": .trailingFirstTextBaseline,
                "leadingLastTextBaseline": .leadingLastTextBaseline, "centerLastTextBaseline": .centerLastTextBaseline,
                "trailingLastTextBaseline": .trailingLastTextBaseline,
            ])
        constants(of: HorizontalAlignment.self, ["leading": .leading, "center": .center, "trailing": .trailing])
        constants(
            of: VerticalAlignment.self,
            [
                "top": .top, "center": .center, "bottom": .bottom, "firstTextBaseline": .firstTextBaseline,
                "lastTextBaseline": .lastTextBaseline,
            ])
        constants(
            of: Edge.Set.self,
            [
                "top": .top, "leading": .leading, "bottom": .bottom, "trailing": .trailing, "horizontal": .horizontal,
                "vertical": .vertical, "all": .all,
            ])
        function("Edge.Set(_:)") { (edge: Edge) in Edge.Set(edge) }
        constants(of: Axis.Set.self, ["horizontal": .horizontal, "vertical": .vertical])
        cases(of: Axis.self)
        cases(of: Edge.self)
        cases(of: VerticalEdge.self)
        cases(of: HorizontalEdge.self)
        cases(of: ContentMode.self)
    }
}

extension Callback {
    fileprivate func guide(in dimensions: ViewDimensions) -> CGFloat {
        attempt { try $0.result(for: .native(dimensions)) } ?? 0
    }
}

/// An `AlignmentID` that the scene declares. Alignments are `Sendable`, but this one never leaves its picture's thread.
private struct DeclaredAlignment: SceneArgument, @unchecked Sendable {
    static let sceneName = "AlignmentID"

    let type: DeclaredType
    private let interpreter: Interpreter

    init?(_ value: Value, in interpreter: Interpreter) {
        guard case .type(let name) = value, let type = interpreter.program.types[name],
            type.kinds.contains(Self.sceneName)
        else { return nil }
        (self.type, self.interpreter) = (type, interpreter)
    }

    func defaultValue(in dimensions: ViewDimensions) -> CGFloat {
        interpreter.attempt(at: type.syntax.offset) {
            let value = try interpreter.call(
                "defaultValue", of: .type(type.name), with: [Argument(label: "in", value: .native(dimensions))])
            return try interpreter.require(value, as: CGFloat.self)
        } ?? 0
    }
}
