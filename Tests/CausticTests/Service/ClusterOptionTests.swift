import Caustic
import Testing

@testable import CausticService

struct ClusterOptionTests {
    private static let keys = ["AWS_ACCESS_KEY_ID": "a", "AWS_SECRET_ACCESS_KEY": "b"]

    @Test func aQueuesAddressHasServersAUserAndAName() throws {
        let address = try NATSAddress(parsing: "TLS://ada:p%40ss@one, two:4333,nats://[::1]:1/cards/")
        #expect(address.servers == ["nats://one:4222", "nats://two:4333", "nats://[::1]:1"])
        #expect([address.user, address.password, address.name] == ["ada", "p@ss", "cards"] && address.usesTLS)
    }

    /// The forms are those of Amazon's guide to virtual hosting.
    @Test(arguments: [
        ("s3://b/x//y/", ["AWS_REGION": "eu-west-1"], "https://b.s3.eu-west-1.amazonaws.com", "x/y/"),
        ("S3://b.c", ["AWS_REGION": ""], "https://s3.us-east-1.amazonaws.com/b.c", ""),
        ("s3://b/x", ["AWS_ENDPOINT_URL": "http://store:1/"], "http://store:1/b", "x/"),
    ])
    func aStoresAddressBecomesAURL(text: String, variables: [String: String], bucket: String, prefix: String) throws {
        let settings = try S3Settings(parsing: text, environment: variables.merging(Self.keys) { $1 })
        #expect([settings.bucket, settings.prefix] == [bucket, prefix])
    }

    @Test(arguments: [
        ("worker", "needs --queue"), ("serve --queue nats://a", "needs --store"),
        ("serve --queue redis://a:secret@b", "takes nats://"), ("serve --queue nats://a/b.c", "letters, digits"),
        ("serve --store /tmp", "takes s3://"), ("serve --store s3://a --max-disk 5", "quota"),
        ("serve --queue-replicas 3", "need --queue"), ("serve --queue-ca-file nowhere.pem", "no readable file"),
    ])
    func mistakesAreNamed(arguments: String, cause: String) throws {
        let result = try runProgram(
            causticPath, arguments.split(separator: " ").map(String.init), environment: Self.keys)
        #expect(result.status == 2 && result.errors.contains(cause) && !result.errors.contains("secret"))
    }
}
