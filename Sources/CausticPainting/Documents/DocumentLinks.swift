import CCairo
import CausticDrawing
import Foundation

extension Cairo {
    /// A link may have come from data, so it can neither run a script nor open a file.
    private static let linkSchemes = ["http:", "https:", "mailto:", "tel:"]

    /// Those inside layers that become pixels too.
    func addLinks(of list: DisplayList, on page: CGRect) {
        var pending = [(list: list, transform: CGAffineTransform.identity, visible: page)]
        while let (list, transform, visible) = pending.popLast() {
            for item in list.items where item.features.contains(.hasLinks) && item.opacity > 0 {
                let area = item.bounds.applying(transform).intersection(visible)
                guard !area.isEmpty else { continue }
                switch item.content {
                case .link(let address): addLink(to: address, in: area)
                case .group(.transform(let inner), let content):
                    pending.append((content, inner.concatenating(transform), area))
                case .group(_, let content): pending.append((content, transform, area))
                case .figure: break
                }
            }
        }
    }

    private func addLink(to address: String, in area: CGRect) {
        guard Self.linkSchemes.contains(where: address.lowercased().hasPrefix) else { return }
        // These would end Cairo's quoted string.
        let quoted = address.replacing("\\", with: "%5C").replacing("'", with: "%27")
        let numbers = [area.minX, area.minY, area.width, area.height].map { String(format: "%.3f", Double($0)) }
        // Around links alone, Cairo 1.16 lists an object that it never writes.
        cairo_tag_begin(handle, "Span", "")
        cairo_tag_begin(handle, CAIRO_TAG_LINK, "uri='\(quoted)' rect=[\(numbers.joined(separator: " "))]")
        cairo_tag_end(handle, CAIRO_TAG_LINK)
        cairo_tag_end(handle, "Span")
    }
}
