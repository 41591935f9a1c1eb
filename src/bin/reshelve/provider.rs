//! Sets up a language-model provider from the flags, and says what it is sent.

use std::rc::Rc;

use reshelve::suggest::Brief;
use reshelve::suggest::provider::{ApiKey, Client, Decides, Preset, Provider, Usage, preview};
use reshelve::{Error, Result};

use crate::args::{ProviderArg, ProviderArgs};
use crate::native::{NativeClock, NativeHttp};
use crate::terminal::{count, say};

/// Not a flag, since other users of the computer can see a command's arguments.
const KEY_VARIABLE: &str = "RESHELVE_API_KEY";

/// The client that the flags ask for, if any. Makes no request.
pub fn client(args: &ProviderArgs) -> Result<Option<Client>> {
    let Some(preset) = args.provider.map(preset) else { return Ok(None) };
    let usual = Provider::new(preset);
    let provider = Provider {
        url: args.provider_url.clone().unwrap_or(usual.url),
        model: args.provider_model.clone().unwrap_or_default(),
        decides: if args.ask_all { Decides::All } else { Decides::Unsure },
        rewrite_titles: args.rewrite_titles,
        language: args.language.clone().unwrap_or_default(),
        ..usual
    };
    provider.validate()?;
    let key = ApiKey::new(std::env::var(KEY_VARIABLE).unwrap_or_default());
    if key.is_empty() && preset.info().needs_key {
        return Err(Error::Input(format!("{} needs an API key. Put it in {KEY_VARIABLE}.", preset.info().name)));
    }
    let http = Rc::new(NativeHttp::for_address(&provider.url));
    Ok(Some(Client::new(provider, key, http, Rc::new(NativeClock), None)))
}

fn preset(arg: ProviderArg) -> Preset {
    match arg {
        ProviderArg::Ollama => Preset::Ollama,
        ProviderArg::LmStudio => Preset::LmStudio,
        ProviderArg::LlamaCpp => Preset::LlamaCpp,
        ProviderArg::Openai => Preset::Openai,
        ProviderArg::Openrouter => Preset::Openrouter,
        ProviderArg::Anthropic => Preset::Anthropic,
        ProviderArg::Gemini => Preset::Gemini,
        ProviderArg::Custom => Preset::Custom,
    }
}

/// Says what will be sent, before the first request.
pub fn announce(client: &Client, brief: &Brief) {
    let preview = preview(client.provider(), brief);
    say(&format!(
        "Sending your folder names, and the titles and addresses of up to {}, to {}: about {}.",
        count(preview.bookmarks, "bookmark"),
        preview.host,
        count(preview.tokens as usize, "token"),
    ));
}

pub fn report(usage: Usage) {
    say(&format!(
        "The provider used {} of input and {} of output.",
        count(usage.input as usize, "token"),
        usage.output
    ));
}
