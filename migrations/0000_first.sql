CREATE TABLE `bindings` (
	`guild_id` text NOT NULL,
	`place_id` text NOT NULL,
	`campaign_id` integer NOT NULL,
	PRIMARY KEY(`guild_id`, `place_id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `bindings_by_campaign` ON `bindings` (`campaign_id`);--> statement-breakpoint
CREATE TABLE `campaigns` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`guild_id` text,
	`name` text NOT NULL,
	`settings` text NOT NULL,
	`dms` text NOT NULL,
	`log_channel_id` text,
	`log_trouble` text,
	`next_id` integer NOT NULL,
	`active_injuries` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `campaigns_by_guild` ON `campaigns` (`guild_id`);--> statement-breakpoint
CREATE TABLE `characters` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`name` text NOT NULL,
	`player_id` text,
	`party` text,
	`status` text NOT NULL,
	`base_max_hp` integer NOT NULL,
	`hit_die` integer NOT NULL,
	`level` integer NOT NULL,
	`dex` integer NOT NULL,
	`int` integer NOT NULL,
	`wis` integer NOT NULL,
	`con` integer NOT NULL,
	`medicine` text NOT NULL,
	`surgeon_tools` text NOT NULL,
	`con_save` integer NOT NULL,
	`clock` integer NOT NULL,
	`last_long_rest` integer NOT NULL,
	`trauma` integer NOT NULL,
	`barred_to` text,
	`saved_limbs` text NOT NULL,
	`name_key` text NOT NULL,
	`party_key` text,
	`urgency` integer NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `characters_by_name` ON `characters` (`campaign_id`,`name_key`);--> statement-breakpoint
CREATE INDEX `characters_by_player` ON `characters` (`campaign_id`,`player_id`,`name_key`);--> statement-breakpoint
CREATE INDEX `characters_by_party` ON `characters` (`campaign_id`,`party_key`,`name_key`);--> statement-breakpoint
CREATE INDEX `characters_by_urgency` ON `characters` (`campaign_id`,`urgency`,`name_key`);--> statement-breakpoint
CREATE TABLE `injuries` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`character_id` integer NOT NULL,
	`name_key` text NOT NULL,
	`rule_hash` text NOT NULL,
	`status` text NOT NULL,
	`location` text,
	`max_hp_lost` integer NOT NULL,
	`course` text NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`,`character_id`) REFERENCES `characters`(`campaign_id`,`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`,`rule_hash`) REFERENCES `rules`(`campaign_id`,`hash`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `injuries_by_character` ON `injuries` (`campaign_id`,`character_id`,`status`,`id`);--> statement-breakpoint
CREATE TABLE `log` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`interaction_id` text,
	`at` integer NOT NULL,
	`user_id` text,
	`user_name` text,
	`character_id` integer,
	`character_name` text,
	`title` text NOT NULL,
	`lines` text NOT NULL,
	`note` text,
	`post` text,
	`undone` integer NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `log_interaction_id_unique` ON `log` (`interaction_id`);--> statement-breakpoint
CREATE INDEX `log_by_character` ON `log` (`campaign_id`,`character_id`,`id`);--> statement-breakpoint
CREATE TABLE `outbox` (
	`campaign_id` integer NOT NULL,
	`first_entry_id` integer NOT NULL,
	`last_entry_id` integer NOT NULL,
	`nonce` text NOT NULL,
	PRIMARY KEY(`campaign_id`, `first_entry_id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `questions` (
	`id` text PRIMARY KEY NOT NULL,
	`campaign_id` integer NOT NULL,
	`user_id` text NOT NULL,
	`expires_at` integer NOT NULL,
	`pending` text NOT NULL,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `questions_by_expiry` ON `questions` (`expires_at`);--> statement-breakpoint
CREATE INDEX `questions_by_campaign` ON `questions` (`campaign_id`);--> statement-breakpoint
CREATE TABLE `rules` (
	`campaign_id` integer NOT NULL,
	`hash` text NOT NULL,
	`rule` text NOT NULL,
	PRIMARY KEY(`campaign_id`, `hash`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `surgeries` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`patient_id` integer NOT NULL,
	`surgeon_id` integer,
	`assistant_id` integer,
	`outcome` text,
	`course` text NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`,`patient_id`) REFERENCES `characters`(`campaign_id`,`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `surgeries_by_patient` ON `surgeries` (`campaign_id`,`patient_id`,`outcome`);--> statement-breakpoint
CREATE UNIQUE INDEX `one_open_surgery` ON `surgeries` (`campaign_id`,`patient_id`) WHERE outcome is null;--> statement-breakpoint
CREATE INDEX `open_surgeries_by_surgeon` ON `surgeries` (`campaign_id`,`surgeon_id`) WHERE outcome is null;--> statement-breakpoint
CREATE INDEX `open_surgeries_by_assistant` ON `surgeries` (`campaign_id`,`assistant_id`) WHERE outcome is null;--> statement-breakpoint
CREATE TABLE `table_sets` (
	`campaign_id` integer NOT NULL,
	`name_key` text NOT NULL,
	`name` text NOT NULL,
	`table_names` text NOT NULL,
	`hash` text NOT NULL,
	`content` text NOT NULL,
	PRIMARY KEY(`campaign_id`, `name_key`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `undo` (
	`campaign_id` integer NOT NULL,
	`character_id` integer NOT NULL,
	`action_id` integer NOT NULL,
	`last_entry_id` integer NOT NULL,
	`title` text NOT NULL,
	`involved` integer NOT NULL,
	`patch` text NOT NULL,
	PRIMARY KEY(`campaign_id`, `character_id`, `action_id`),
	FOREIGN KEY (`campaign_id`,`character_id`) REFERENCES `characters`(`campaign_id`,`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `undo_by_action` ON `undo` (`campaign_id`,`action_id`);