/// Lets a file from Xcode compile. Nothing shows its previews.
public protocol PreviewProvider {
    associatedtype Previews: View

    @ViewBuilder static var previews: Previews { get }
}
