//! The OpenAPI document, made from the table of routes.

use mancala_core::matches::RequestKind;
use utoipa::openapi::path::{Operation, Parameter, ParameterIn};
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{Content, Ref, Required, Response, Server};
use utoipa::{OpenApi, PartialSchema};

use crate::error::Code;
use crate::protocol::{API, ClientMessage, Problem};

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Mancala",
        description = "Play, watch, analyse and learn Mancala. Replies may gain fields, and lists of names may gain members."
    ),
    components(schemas(Problem, ClientMessage, RequestKind))
)]
struct Frame;

pub fn document() -> utoipa::openapi::OpenApi {
    let mut document = Frame::openapi().merge_from(crate::routes::documented());
    document.info.contact = None;
    document.servers = Some(vec![Server::new(API)]);
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    document.components.get_or_insert_default().add_security_scheme("token", bearer);
    for (path, item) in &mut document.paths.paths {
        for operation in [&mut item.get, &mut item.post].into_iter().flatten() {
            add_problems(operation);
            operation.parameters.get_or_insert_default().push(language().into());
            let ids = [("id", "The game's id"), ("event", "The live tournament's id")];
            for (name, about) in
                ids.into_iter().filter(|id| path.contains(&format!("{{{}}}", id.0)))
            {
                let id = Parameter::builder()
                    .name(name)
                    .parameter_in(ParameterIn::Path)
                    .required(Required::True);
                let id = id.description(Some(about)).schema(Some(String::schema()));
                operation.parameters.get_or_insert_default().insert(0, id.build().into());
            }
        }
    }
    document
}

fn language() -> Parameter {
    let description =
        "The language of sentences, such as `en`. Without it, `Accept-Language` decides.";
    let lang = Parameter::builder().name("lang").parameter_in(ParameterIn::Query);
    let lang = lang.required(Required::False).description(Some(description));
    lang.schema(Some(String::schema())).build()
}

fn add_problems(operation: &mut Operation) {
    for (range, class) in [("4XX", 4), ("5XX", 5)] {
        let codes = Code::ALL.iter().filter(|code| code.status() / 100 == class);
        let codes: Vec<_> =
            codes.map(|code| format!("{} `{}`", code.status(), code.name())).collect();
        let problem = Content::new(Some(Ref::from_schema_name("Problem")));
        let response = Response::builder()
            .description(codes.join(", "))
            .content("application/problem+json", problem);
        operation.responses.responses.insert(range.to_owned(), response.build().into());
    }
}
