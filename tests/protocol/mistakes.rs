//! Shows that the comparison finds each kind of mistake.

use crate::compare::faults;
use crate::declared::Declared;
use crate::official::OFFICIAL;

const SOUND: &str = r#"
    const LOG: Method<LogRequest, ()> = Method::at("/pulumirpc.Engine/Log");

    #[derive(Message)]
    struct LogRequest {
        #[prost(enumeration = "LogSeverity", tag = "1")]
        severity: i32,
        #[prost(string, tag = "2")]
        message: String,
    }

    enum LogSeverity { Debug = 0, Error = 3 }

    #[derive(Message)]
    struct CallResponse {
        #[prost(btree_map = "string, message", tag = "2")]
        return_dependencies: BTreeMap<String, Urns>,
    }

    #[derive(Message)]
    struct Urns {
        #[prost(string, repeated, tag = "1")]
        urns: Vec<String>,
    }

    #[derive(Message)]
    struct Spec {
        #[prost(oneof = "Parent", tags = "5, 6")]
        parent: Option<Parent>,
    }

    #[derive(Oneof)]
    enum Parent {
        #[prost(string, tag = "5")]
        ParentUrn(String),
        #[prost(bool, tag = "6")]
        NoParent(bool),
    }

    #[derive(Message)]
    struct Alias {
        #[prost(string, optional, tag = "1")]
        urn: Option<String>,
    }

    messages! {
        struct CallbackInvokeRequest {
            token: String = 1,
            request: Vec<u8> = 2,
        }

        struct TransformResourceOptions {
            depends_on: Vec<String> = 1,
            protect: Option<bool> = 2,
            providers: BTreeMap<String, String> = 14,
        }
    }
"#;

/// A text of [`SOUND`], a wrong one to put in its place, and a fault that this must cause.
const MISTAKES: &[[&str; 3]] = &[
    [
        "Engine/Log",
        "Engine/Logs",
        "/pulumirpc.Engine/Logs: Pulumi has no such method",
    ],
    [
        "Method<LogRequest, ()>",
        "Method<LogRequest, Streamed<()>>",
        "/pulumirpc.Engine/Log: the response is `streamed`, and Pulumi's is `single`",
    ],
    [
        "Method<LogRequest, ()>",
        "Method<Urns, ()>",
        "Urns.urns: the name is `urns`, and Pulumi's is `severity`",
    ],
    [
        r#"string, tag = "2""#,
        r#"string, tag = "3""#,
        "LogRequest.message: the name is `message`, and Pulumi's is `urn`",
    ],
    [
        r#"string, tag = "2""#,
        r#"string, tag = "99""#,
        "LogRequest.message: Pulumi's `LogRequest` has no field with the tag `99`",
    ],
    [
        r#"string, tag = "2""#,
        r#"bytes, tag = "2""#,
        "LogRequest.message: the type is `bytes`, and Pulumi's is `string`",
    ],
    [
        "string, message",
        "string, string",
        "CallResponse.return_dependencies: the type is `map<string, string>`, and Pulumi's is `map<string, message>`",
    ],
    [
        "string, repeated",
        "string",
        "Urns.urns: the label is `singular`, and Pulumi's is `repeated`",
    ],
    [
        "string, optional",
        "string",
        "Alias.urn: the label is `singular`, and Pulumi's is `optional`",
    ],
    [
        "Error = 3",
        "Error = 2",
        "LogSeverity::Error: the name is `ERROR`, and Pulumi's is `WARNING`",
    ],
    [
        "5, 6",
        "5",
        "Spec.parent: its `tags` are not those of its variants",
    ],
    [
        "parent: Option",
        "owner: Option",
        "Parent::NoParent: the oneof is `owner`, and Pulumi's is `parent`",
    ],
    [
        "struct Alias",
        "struct Nickname",
        "Nickname: nothing says which of Pulumi's types this is",
    ],
    [
        "token: String = 1",
        "token: String = 2",
        "CallbackInvokeRequest.token: the name is `token`, and Pulumi's is `request`",
    ],
    [
        "Vec<u8> = 2",
        "String = 2",
        "CallbackInvokeRequest.request: the type is `string`, and Pulumi's is `bytes`",
    ],
    [
        "Vec<String> = 1",
        "String = 1",
        "TransformResourceOptions.depends_on: the label is `singular`, and Pulumi's is `repeated`",
    ],
    [
        "Option<bool> = 2",
        "bool = 2",
        "TransformResourceOptions.protect: the label is `singular`, and Pulumi's is `optional`",
    ],
    [
        "String> = 14",
        "i32> = 14",
        "TransformResourceOptions.providers: the type is `map<string, int32>`, and Pulumi's is `map<string, string>`",
    ],
];

fn faults_of(source: &str) -> Vec<String> {
    let mut ours = Declared::default();
    ours.add_source(source);
    faults(&ours, &OFFICIAL)
}

#[test]
#[ignore = "needs Pulumi's wheel"]
fn each_mistake_is_found() {
    assert_eq!(faults_of(SOUND), [""; 0]);
    for [sound, wrong, fault] in MISTAKES {
        let found = faults_of(&SOUND.replace(sound, wrong));
        assert!(
            found.iter().any(|found| found == fault),
            "{wrong}: {found:#?}"
        );
    }
}
